import { require } from "tsx/cjs/api";
import { compare } from "../compare.mjs";
import { FOR_TWO, playing } from "../load/clients.mjs";
import { printRates } from "../report.mjs";
import { LOAD_CORE, parlor, pinTo, SERVER_CORE } from "../servers.mjs";

const { cleanUp } = require("../../scripts/lib/cleanup.ts", import.meta.url);
const { startCluster } = require("../../scripts/lib/postgres.ts", import.meta.url);

/** With only two cores nothing can have one to itself, so Parlor and PostgreSQL may use both. */
export default async function postgres(settings) {
  const cores = `${SERVER_CORE},${LOAD_CORE}`;
  pinTo(cores);
  // One for each case, or an idle process would hear of the other case's moves.
  const clusters = [
    await startCluster({ isDurable: true }),
    await startCluster({ isDurable: true }),
  ];
  pinTo(LOAD_CORE);

  const client = playing("tic-tac-toe", FOR_TWO);
  const [alone, paired] = clusters.map(({ url }) => parlor({ database: url, cores }));
  try {
    const results = await compare(
      {
        SQLite: { servers: [parlor()], client },
        "PostgreSQL, one process": { servers: [alone], client },
        "PostgreSQL, two processes": { servers: [paired, paired], client },
      },
      settings,
    );
    printRates(
      "Moves on PostgreSQL",
      results,
      "÷ SQLite",
      ({ rate }) => rate / results.SQLite.rate,
    );
  } finally {
    await cleanUp();
  }
}
