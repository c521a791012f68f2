import { measure } from "./measure.mjs";
import { withServers } from "./servers.mjs";
import { mapValues, mediansOf, percentile, sum } from "./statistics.mjs";

const CLIENTS = 64;
// A shared machine's speed drifts within seconds. Short turns let every case meet the same drift.
const TURN_SECONDS = 0.5;
const LEAD_IN_SECONDS = 0.2;

/** A case is `{ servers, client, leadInSeconds? }`. Each run starts them all afresh, and loads one at a time. */
export function compare(cases, settings) {
  const { seconds, warmUpSeconds } = settings;

  async function takeTurns(started) {
    const sides = mapValues(cases, ({ servers, client, leadInSeconds = LEAD_IN_SECONDS }) => ({
      servers: started.splice(0, servers.length),
      connect: client,
      turn: { leadInSeconds, seconds: TURN_SECONDS },
      clients: [],
      turns: [],
    }));
    const all = Object.values(sides);
    try {
      for (const side of all) {
        await openClients(side);
        await measure(side, { leadInSeconds: warmUpSeconds, seconds: 0 });
      }
      for (let timed = 0; timed < seconds; timed += TURN_SECONDS) {
        for (const side of all) side.turns.push(await measure(side, side.turn));
      }
      return mapValues(sides, figuresOf);
    } finally {
      for (const { close } of all.flatMap(({ clients }) => clients)) close();
    }
  }

  const everyServer = Object.values(cases).flatMap(({ servers }) => servers);
  return mediansOf(() => withServers(everyServer, takeTurns), settings);
}

async function openClients({ servers, connect, clients }) {
  while (clients.length < CLIENTS) {
    clients.push(await connect(servers[clients.length % servers.length].url));
  }
}

function figuresOf({ servers, turns }) {
  const total = (key) => sum(turns.map((turn) => turn[key]));
  const latencies = turns.flatMap((turn) => turn.latencies);
  return {
    rate: latencies.length / total("time"),
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
    cpuMicroseconds: (total("serverCpu") * 1e6) / latencies.length,
    megabytes: sum(servers.map((server) => server.megabytes())),
    loadBusy: total("loadCpu") / total("time"),
  };
}
