import { statSync } from "node:fs";
import { join } from "node:path";
import { playingWithToken } from "../load/clients.mjs";
import { printTable, whole } from "../report.mjs";
import { GAME_NAMES } from "../seed.mjs";
import { inScratchFolder, parlor, withServer } from "../servers.mjs";

const CLIENTS = 64;
const GAMES_A_CLIENT = 30;

// Played over HTTP, so that the pages are as full as play really leaves them.
async function sizeAfter(database, name, gamesEach) {
  let moves = 0;
  const counted = (reply) => (moves++, reply);
  await withServer(parlor({ database }), ({ url }) => {
    async function play() {
      const { round, close } = await playingWithToken(name)(url);
      for (let game = 0; game < gamesEach; game++) await round(counted);
      close();
    }
    return Promise.all(Array.from({ length: CLIENTS }, play));
  });
  return { bytes: statSync(database).size, moves };
}

export default function bytes() {
  return inScratchFolder(async (folder) => {
    const games = CLIENTS * GAMES_A_CLIENT;
    const empty = await sizeAfter(join(folder, "empty.db"), GAME_NAMES[0], 0);
    const rows = [];
    for (const name of GAME_NAMES) {
      const full = await sizeAfter(join(folder, `${name}.db`), name, GAMES_A_CLIENT);
      rows.push([name, (full.moves / games).toFixed(1), whole((full.bytes - empty.bytes) / games)]);
    }
    printTable("A finished, ranked game in SQLite", ["", "Moves", "Bytes"], rows);
  });
}
