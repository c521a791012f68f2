import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openConnection } from "../load/connection.mjs";
import { squareOf } from "../load/games.mjs";
import { printTable, whole } from "../report.mjs";
import { LOAD_CORE, parlor, SERVER_CORE, withServer } from "../servers.mjs";
import { mediansOf, percentile } from "../statistics.mjs";

// PARLOR_BENCH_BOTS=50 tries the suite out, with as many moves for each bot.
const BOTS = Number(process.env.PARLOR_BENCH_BOTS ?? 5000);
const MOVES_A_SECOND = BOTS / 10;
const CONNECTIONS = Math.ceil(BOTS / 80);
const DRAWN_GAME = [0, 1, 2, 4, 3, 5, 7, 6, 8];
// The last move would end the game, and so wake nobody.
const MOVES = BOTS * (DRAWN_GAME.length - 1);

/** Two bots in a game. The one that is not on turn waits, on the table's own connection. */
async function newTable(url, connection, { owner, group }) {
  const post = (path, body, token) => connection.send("POST", path, { body, token, status: 201 });
  const members = [{ name: "X" }, { name: "O" }];
  const { items } = await post(`/groups/${group}/members`, { members }, owner);
  const bots = [];
  for (const { signInCode } of items) bots.push(await post("/tokens", { signInCode }));
  const seats = bots.map(({ id }) => ({ kind: "player", playerId: id }));
  const { id } = await post("/games/tic-tac-toe", { groupId: group, seats }, owner);
  const table = { id, bots, line: await openConnection(url) };
  awaitTurn(table, bots[1]);
  return table;
}

/** Sets `woken`, a promise of the games of the first poll that has any. */
function awaitTurn(table, { token }) {
  async function poll() {
    const { items } = await table.line.send("GET", "/me/games?turn=mine&wait=60", { token });
    return items.length > 0 ? items : poll();
  }
  table.woken = poll();
  // The last polls are cut off when the run ends.
  table.woken.catch(() => undefined);
}

async function run(server, { warmUpSeconds }) {
  const connections = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => openConnection(server.url)),
  );
  const post = (path, body, token) =>
    connections[0].send("POST", path, { body, token, status: 201 });
  const { token: owner } = await post("/players", { name: "Owner" });
  const { id: group } = await post("/groups", { name: "League" }, owner);
  // One bot of each table is on turn, and the other waits.
  const tables = [];
  let begun = 0;
  await Promise.all(
    connections.map(async (connection) => {
      while (begun++ < BOTS) tables.push(await newTable(server.url, connection, { owner, group }));
    }),
  );

  // Moves go out on a schedule, and are timed from when they were due, so a stall can't hide.
  const latencies = [];
  const lines = connections.map(() => Promise.resolve());
  const moves = [];
  const startedAt = performance.now();
  for (let move = 0; move < MOVES; move++) {
    const dueAt = startedAt + (move * 1000) / MOVES_A_SECOND;
    if (dueAt > performance.now()) await sleep(dueAt - performance.now());
    const [table, ply, line] = [tables[move % BOTS], Math.floor(move / BOTS), move % CONNECTIONS];
    const mover = table.bots[ply % 2];
    const call = { body: squareOf(DRAWN_GAME[ply]), token: mover.token };
    const path = `/games/tic-tac-toe/${table.id}/move`;
    // The reply is dropped, or the load's own garbage collections would be timed too.
    lines[line] = lines[line].then(
      async () => void (await connections[line].send("POST", path, call)),
    );
    const arrival = table.woken.then((games) => {
      assert.deepEqual(
        games.map(({ id, version }) => [id, version]),
        [[table.id, ply + 2]],
      );
      if (move >= MOVES_A_SECOND * warmUpSeconds) latencies.push(performance.now() - dueAt);
      awaitTurn(table, mover);
    });
    moves.push(arrival, lines[line]);
  }
  const stall = sleep(10_000, "stalled", { ref: false });
  assert.notEqual(await Promise.race([Promise.all(moves), stall]), "stalled");

  const megabytes = server.megabytes();
  for (const open of [...tables.map(({ line }) => line), ...connections]) open.close();
  const [p50, p99, longest] = [0.5, 0.99, 1].map((share) => percentile(latencies, share));
  return { p99, p50, longest, megabytes };
}

export default async function turns(settings) {
  // All of the bots come from one address, which is allowed only a few polls.
  const env = { PARLOR_RATE_LIMIT: "0" };
  const on = (cores) => withServer(parlor({ env, cores }), (server) => run(server, settings));
  // V8 collects garbage on threads of its own, which on one core take their time from the requests.
  const results = await mediansOf(
    async () => ({
      "Both cores, shared with the load": await on(`${SERVER_CORE},${LOAD_CORE}`),
      "One core": await on(SERVER_CORE),
    }),
    settings,
  );
  printTable(
    `From a move to the next bot's wake-up: ${whole(BOTS)} waiting, ${MOVES_A_SECOND} moves a second`,
    ["", "p50 ms", "p99 ms", "Longest ms", "Peak MB"],
    Object.entries(results).map(([name, { p50, p99, longest, megabytes }]) => [
      name,
      p50.toFixed(1),
      p99.toFixed(1),
      whole(longest),
      whole(megabytes),
    ]),
  );
}
