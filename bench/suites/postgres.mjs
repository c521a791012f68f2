import { require } from "tsx/cjs/api";
import { compare } from "../compare.mjs";
import { FOR_TWO, newToken, overHttp, playing } from "../load/clients.mjs";
import { openConnection } from "../load/connection.mjs";
import { playOut, startGame } from "../load/games.mjs";
import { printRates, printTable, whole } from "../report.mjs";
import { LOAD_CORE, parlor, pinTo, SERVER_CORE, withServer } from "../servers.mjs";
import { mediansOf } from "../statistics.mjs";

const { cleanUp } = require("../../scripts/lib/cleanup.ts", import.meta.url);
const { startCluster } = require("../../scripts/lib/postgres.ts", import.meta.url);

const CLIENTS_A_PLAYER = 4;
const OPEN_GAMES = 2000;
const STARTED_AT_ONCE = 20;

/** With only two cores nothing can have one to itself, so Parlor and PostgreSQL may use both. */
async function onNewCluster() {
  const cores = `${SERVER_CORE},${LOAD_CORE}`;
  pinTo(cores);
  const { url } = await startCluster({ isDurable: true });
  pinTo(LOAD_CORE);
  return parlor({ database: url, cores });
}

/** Clients take the processes in turn, so both of them write each player's scores and standings. */
function sharingPlayers() {
  let [clients, latest] = [0, null];
  return overHttp(async (connection) => {
    if (clients++ % CLIENTS_A_PLAYER === 0) latest = await newToken(connection);
    const token = latest;
    return async (timed) => {
      const game = await startGame(connection, "hangman", undefined, token);
      await playOut(connection, "hangman", game, [token], timed);
    };
  });
}

async function compareMoves(settings) {
  const bare = playing("tic-tac-toe", FOR_TWO);
  // A cluster for each case, or an idle process would hear of another case's moves.
  const [alone, paired, contended] = [
    await onNewCluster(),
    await onNewCluster(),
    await onNewCluster(),
  ];
  const results = await compare(
    {
      SQLite: { servers: [parlor()], client: bare },
      "PostgreSQL, one process": { servers: [alone], client: bare },
      "PostgreSQL, two processes": { servers: [paired, paired], client: bare },
      "The same, ranked Hangman, four clients a token": {
        servers: [contended, contended],
        client: sharingPlayers(),
      },
    },
    settings,
  );
  printRates("Moves on PostgreSQL", results, "÷ SQLite", ({ rate }) => rate / results.SQLite.rate);
}

/** Every game is ranked, so quitting it changes the player's scores and standings. */
async function timeDeletion({ url }) {
  const connections = await Promise.all(
    Array.from({ length: STARTED_AT_ONCE }, () => openConnection(url)),
  );
  try {
    const token = await newToken(connections[0]);
    for (let started = 0; started < OPEN_GAMES; started += STARTED_AT_ONCE) {
      await Promise.all(connections.map((each) => startGame(each, "hangman", undefined, token)));
    }
    const sentAt = performance.now();
    await connections[0].send("DELETE", "/me", { token, status: 204 });
    return { ms: performance.now() - sentAt };
  } finally {
    for (const { close } of connections) close();
  }
}

async function compareDeletions(settings) {
  const onPostgres = await onNewCluster();
  const results = await mediansOf(
    async () => ({
      SQLite: await withServer(parlor(), timeDeletion),
      PostgreSQL: await withServer(onPostgres, timeDeletion),
    }),
    settings,
  );
  printTable(
    `DELETE /me with ${whole(OPEN_GAMES)} open games`,
    ["", "ms", "÷ SQLite"],
    Object.entries(results).map(([name, { ms }]) => [
      name,
      whole(ms),
      (ms / results.SQLite.ms).toFixed(2),
    ]),
  );
}

export default async function postgres(settings) {
  for (const table of [compareMoves, compareDeletions]) await table(settings).finally(cleanUp);
}
