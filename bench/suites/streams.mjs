import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { FOR_TWO } from "../load/clients.mjs";
import { openConnection, openSocket } from "../load/connection.mjs";
import { squareOf, startGame } from "../load/games.mjs";
import { printTable, whole } from "../report.mjs";
import { parlor, withServer } from "../servers.mjs";
import { mediansOf, percentile } from "../statistics.mjs";

const STREAMS = 5000;
const MOVES_A_SECOND = 500;
const CONNECTIONS = 64;
const DRAWN_GAME = [0, 1, 2, 4, 3, 5, 7, 6, 8];
// Longer than the 15 s between keep-alive comments, so that a round of those is timed too.
const SECONDS = 20;

/** Opens a game's stream, and gives `arrival(version)`, a promise of that version's message. */
async function follow(url, id) {
  const socket = await openSocket(url);
  const awaited = new Map();
  const arrival = (version) => new Promise((resolve) => awaited.set(version, resolve));
  let received = "";
  socket.setEncoding("latin1").on("data", (chunk) => {
    const messages = (received + chunk).split("\n\n");
    received = messages.pop();
    for (const message of messages) {
      const game = JSON.parse(/^data: (.*)$/m.exec(message)?.[1] ?? "null");
      awaited.get(game?.version)?.(game);
    }
  });
  socket.write(`GET /games/tic-tac-toe/${id}/events HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  await arrival(1);
  return { id, arrival, close: () => socket.destroy() };
}

async function run(server, { warmUpSeconds }) {
  const connections = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => openConnection(server.url)),
  );
  const games = [];
  let begun = 0;
  await Promise.all(
    connections.map(async (connection) => {
      while (begun++ < STREAMS) {
        games.push(
          await follow(server.url, (await startGame(connection, "tic-tac-toe", FOR_TWO)).id),
        );
      }
    }),
  );

  // Moves go out on a schedule, and are timed from when they were due, so a stall can't hide.
  const latencies = [];
  const lines = connections.map(() => Promise.resolve());
  const moves = [];
  const startedAt = performance.now();
  for (let move = 0; move < MOVES_A_SECOND * (warmUpSeconds + SECONDS); move++) {
    const dueAt = startedAt + (move * 1000) / MOVES_A_SECOND;
    if (dueAt > performance.now()) await sleep(dueAt - performance.now());
    const [game, ply, line] = [
      games[move % STREAMS],
      Math.floor(move / STREAMS),
      move % CONNECTIONS,
    ];
    const body = squareOf(DRAWN_GAME[ply]);
    const arrival = game.arrival(ply + 2).then(({ events: [event] }) => {
      assert(event.row === body.row && event.column === body.column);
      if (move >= MOVES_A_SECOND * warmUpSeconds) latencies.push(performance.now() - dueAt);
    });
    const path = `/games/tic-tac-toe/${game.id}/move`;
    lines[line] = lines[line].then(() => connections[line].send("POST", path, { body }));
    moves.push(arrival, lines[line]);
  }
  const stall = sleep(10_000, "stalled", { ref: false });
  assert.notEqual(await Promise.race([Promise.all(moves), stall]), "stalled");

  const megabytes = server.megabytes();
  for (const open of [...games, ...connections]) open.close();
  return { p99: percentile(latencies, 0.99), p50: percentile(latencies, 0.5), megabytes };
}

export default async function streams(settings) {
  // All of the streams come from one address, which is allowed only a few.
  const server = parlor({ env: { PARLOR_RATE_LIMIT: "0" } });
  const { Streams } = await mediansOf(
    async () => ({ Streams: await withServer(server, (running) => run(running, settings)) }),
    settings,
  );
  printTable(
    "From a move to its event",
    ["", "p50 ms", "p99 ms", "Peak MB"],
    [
      [
        `${whole(STREAMS)} streams, ${MOVES_A_SECOND} moves a second`,
        Streams.p50.toFixed(1),
        Streams.p99.toFixed(1),
        whole(Streams.megabytes),
      ],
    ],
  );
}
