import { setTimeout as sleep } from "node:timers/promises";

const CLIENTS = 64;
const FINISH_WITHIN_MS = 60_000;

export function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.ceil(values.length * share) - 1];
}

/** Closed-loop load: each client starts its next round when the last one ends. */
export async function measure(servers, connect, { warmUpSeconds, seconds }) {
  const clients = [];
  while (clients.length < CLIENTS)
    clients.push(await connect(servers[clients.length % servers.length].url));

  let phase = "warming up";
  const latencies = [];
  async function timed(reply) {
    const sentAt = performance.now();
    const value = await reply;
    if (phase === "timing") latencies.push(performance.now() - sentAt);
    return value;
  }
  const load = Promise.all(
    clients.map(async ({ round }) => {
      while (phase !== "done") await round(timed);
    }),
  );

  function read() {
    const { user, system } = process.cpuUsage();
    const serverCpu = servers.reduce((sum, server) => sum + server.cpuSeconds(), 0);
    return { time: performance.now() / 1000, serverCpu, loadCpu: (user + system) / 1e6 };
  }

  try {
    await Promise.race([load, sleep(warmUpSeconds * 1000)]);
    const start = read();
    phase = "timing";
    await Promise.race([load, sleep(seconds * 1000)]);
    phase = "done";
    const end = read();
    const stall = sleep(FINISH_WITHIN_MS, "stalled", { ref: false });
    if ((await Promise.race([load, stall])) === "stalled") throw new Error("A reply never came");
    return {
      rate: latencies.length / (end.time - start.time),
      p50: percentile(latencies, 0.5),
      p99: percentile(latencies, 0.99),
      cpuMicroseconds: ((end.serverCpu - start.serverCpu) * 1e6) / latencies.length,
      megabytes: servers.reduce((sum, server) => sum + server.megabytes(), 0),
      loadBusy: (end.loadCpu - start.loadCpu) / (end.time - start.time),
    };
  } finally {
    phase = "done";
    for (const client of clients) client.close();
  }
}

/** Runs the cases in turn, round after round, and gives the median of each of their figures. */
export async function interleave(cases, { rounds }) {
  const runs = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  for (let round = 1; round <= rounds; round++) {
    for (const [name, run] of Object.entries(cases)) {
      const figures = await run();
      runs[name].push(figures);
      console.error(`  ${round}/${rounds} ${name}: ${Math.round(Object.values(figures)[0])}`);
    }
  }
  const medians = (all) =>
    Object.fromEntries(
      Object.keys(all[0]).map((key) => [
        key,
        percentile(
          all.map((run) => run[key]),
          0.5,
        ),
      ]),
    );
  return Object.fromEntries(Object.entries(runs).map(([name, all]) => [name, medians(all)]));
}
