import { setTimeout as sleep } from "node:timers/promises";
import { printTable, whole } from "../report.mjs";
import { parlor, withServer } from "../servers.mjs";
import { mediansOf } from "../statistics.mjs";

const IDLE_MS = 3000;

export default async function start(settings) {
  const run = () =>
    withServer(parlor(), async (server) => {
      await sleep(IDLE_MS);
      return { Parlor: { startMs: server.startMs, megabytes: server.megabytes() } };
    });
  const { Parlor } = await mediansOf(run, settings);
  printTable(
    "Start",
    ["", "Listening after ms", "Peak MB, idle"],
    [["A new database", whole(Parlor.startMs), whole(Parlor.megabytes)]],
  );
}
