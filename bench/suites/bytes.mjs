import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { playingRetrySafe, playingWithToken } from "../load/clients.mjs";
import { printTable, whole } from "../report.mjs";
import { GAME_NAMES } from "../seed.mjs";
import { inScratchFolder, parlor, withServer } from "../servers.mjs";
import { sum } from "../statistics.mjs";

const CLIENTS = 64;
const GAMES_A_CLIENT = 60;
const GAMES = CLIENTS * GAMES_A_CLIENT;

/** The pages in use, once every game is packed. Free ones are used again by the next games in play. */
async function bytesIn(file) {
  const database = new Database(file, { readonly: true });
  while (database.prepare("SELECT 1 FROM games_to_pack").get()) await sleep(100);
  const pragma = (name) => database.pragma(name, { simple: true });
  const bytes = (pragma("page_count") - pragma("freelist_count")) * pragma("page_size");
  database.close();
  return bytes;
}

// Played over HTTP, so that the pages are as full as play really leaves them.
function costOfGame(connect) {
  return inScratchFolder((folder) => {
    const database = join(folder, "parlor.db");
    return withServer(parlor({ database }), async ({ url }) => {
      const clients = await Promise.all(Array.from({ length: CLIENTS }, () => connect(url)));
      const before = await bytesIn(database);
      async function play({ round, close }) {
        let moves = 0;
        for (let game = 0; game < GAMES_A_CLIENT; game++) await round((reply) => (moves++, reply));
        close();
        return moves;
      }
      const moves = sum(await Promise.all(clients.map(play)));
      return { moves: moves / GAMES, bytes: ((await bytesIn(database)) - before) / GAMES };
    });
  });
}

export default async function bytes() {
  const rows = [];
  for (const name of GAME_NAMES) {
    const plain = await costOfGame(playingWithToken(name));
    const keyed = await costOfGame(playingRetrySafe(name));
    rows.push([name, plain.moves.toFixed(1), whole(plain.bytes), whole(keyed.bytes - plain.bytes)]);
  }
  printTable("A finished, ranked game in SQLite", ["", "Moves", "Bytes", "Receipts"], rows);
}
