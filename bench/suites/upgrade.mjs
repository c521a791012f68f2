import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { require } from "tsx/cjs/api";
import { openConnection } from "../load/connection.mjs";
import { startGame } from "../load/games.mjs";
import { printTable, whole } from "../report.mjs";
import { seedReleasedFile, seedReleasedPostgres } from "../seed-released.mjs";
import { inScratchFolder, parlor, withServer } from "../servers.mjs";
import { percentile } from "../statistics.mjs";

const { cleanUp } = require("../../scripts/lib/cleanup.ts", import.meta.url);
const { startCluster } = require("../../scripts/lib/postgres.ts", import.meta.url);

const SIZE = { games: 1_000_000, players: 100_000 };
const PACKED_WITHIN_MS = 3_600_000;

/** One client starts ten games a second, for as long as the earlier ones are being packed. */
async function whilePacking({ url, startMs, output }) {
  const connection = await openConnection(url);
  const latencies = [];
  const from = performance.now();
  while (!output().includes("Every finished game is packed")) {
    const sentAt = performance.now();
    if (sentAt - from > PACKED_WITHIN_MS) throw new Error("The packing never ended");
    await startGame(connection, "tic-tac-toe");
    latencies.push(performance.now() - sentAt);
    await sleep(100);
  }
  connection.close();
  const seconds = [startMs, performance.now() - from].map((ms) => (ms / 1000).toFixed(1));
  return [...seconds, ...[0.5, 0.99].map((share) => percentile(latencies, share).toFixed(1))];
}

const upgrade = (database) => withServer(parlor({ database }), whilePacking);

export default async function upgrades() {
  const onSqlite = await inScratchFolder((folder) => {
    seedReleasedFile(join(folder, "parlor.db"), SIZE);
    return upgrade(join(folder, "parlor.db"));
  });
  console.error(`  SQLite: ${onSqlite.join(", ")}`);
  const onPostgres = await inScratchFolder(async (folder) => {
    const { url } = await startCluster({ isDurable: true });
    await seedReleasedPostgres(url, join(folder, "fixture.db"), SIZE);
    return upgrade(url);
  }).finally(cleanUp);
  printTable(
    `Upgrading ${whole(SIZE.games)} games`,
    ["", "Seconds down", "Seconds to pack", "Requests meanwhile, p50 ms", "p99 ms"],
    [
      ["SQLite", ...onSqlite],
      ["PostgreSQL", ...onPostgres],
    ],
  );
}
