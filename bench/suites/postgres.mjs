import { require } from "tsx/cjs/api";
import { FOR_TWO, playing } from "../load/clients.mjs";
import { interleave, measure } from "../measure.mjs";
import { printRates } from "../report.mjs";
import { LOAD_CORE, parlor, pinTo, SERVER_CORE, withServer } from "../servers.mjs";

const { startCluster } = require("../../scripts/postgres/cluster.ts", import.meta.url);

/** With only two cores nothing can have one to itself, so Parlor and PostgreSQL may use both. */
export default async function postgres(settings) {
  const cores = `${SERVER_CORE},${LOAD_CORE}`;
  pinTo(cores);
  const cluster = await startCluster({ isDurable: true });
  pinTo(LOAD_CORE);

  const load = (servers) => measure(servers, playing("tic-tac-toe", FOR_TWO), settings);
  const onPostgres = parlor({ database: cluster.url, cores });
  try {
    const results = await interleave(
      {
        SQLite: () => withServer(parlor(), (server) => load([server])),
        "PostgreSQL, one process": () => withServer(onPostgres, (server) => load([server])),
        "PostgreSQL, two processes": () =>
          withServer(onPostgres, (first) =>
            withServer(onPostgres, (second) => load([first, second])),
          ),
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
    await cluster.remove();
  }
}
