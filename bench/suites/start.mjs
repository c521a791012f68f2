import { setTimeout as sleep } from "node:timers/promises";
import { interleave } from "../measure.mjs";
import { printTable, whole } from "../report.mjs";
import { parlor, withServer } from "../servers.mjs";

const IDLE_MS = 3000;

export default async function start(settings) {
  const run = () =>
    withServer(parlor(), async (server) => {
      await sleep(IDLE_MS);
      return { startMs: server.startMs, megabytes: server.megabytes() };
    });
  const { Parlor } = await interleave({ Parlor: run }, settings);
  printTable(
    "Start",
    ["", "Listening after ms", "Peak MB, idle"],
    [["A new database", whole(Parlor.startMs), whole(Parlor.megabytes)]],
  );
}
