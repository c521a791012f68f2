import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { newToken, overHttp, playingWithToken } from "../load/clients.mjs";
import { chooseMove, retrySafely, startGame } from "../load/games.mjs";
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

const SHORT_GAME = 17;

/** A wheel game that is given up at its 17th move, unless it is over by then. */
const playingShortWheel = (headersFor) =>
  overHttp(async (connection) => {
    const [name, token] = ["wheel-of-fortune", await newToken(connection)];
    return async (counted) => {
      let game = await startGame(connection, name, undefined, token);
      while (game.status === "active") {
        const [action, body] = game.version < SHORT_GAME ? chooseMove(name, game) : ["quit"];
        const call = { body, token, headers: headersFor?.(game) };
        game = await counted(connection.send("POST", `/games/${name}/${game.id}/${action}`, call));
      }
    };
  });

const CASES = [
  ...GAME_NAMES.map((name) => [
    name,
    (headersFor) => playingWithToken(name, undefined, headersFor),
  ]),
  [`wheel-of-fortune, ${SHORT_GAME} moves`, playingShortWheel],
];

export default async function bytes() {
  const rows = [];
  for (const [name, playing] of CASES) {
    const plain = await costOfGame(playing());
    const keyed = await costOfGame(playing(retrySafely));
    rows.push([name, plain.moves.toFixed(1), whole(plain.bytes), whole(keyed.bytes - plain.bytes)]);
  }
  printTable("A finished, ranked game in SQLite", ["", "Moves", "Bytes", "Receipts"], rows);
}
