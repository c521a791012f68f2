import { DAY_MS } from "../../domain/calendar";
import { purgeIdleGames } from "../../storage/games/delete";
import { saveChange } from "../../storage/games/save";
import { saveSeats } from "../../storage/games/seats";
import { PURGE_EVERY_MS } from "../core/chores";
import { idFloor } from "../core/ids";
import type { Feature, Parlor } from "../core/parlor";
import { enforceDeadlines } from "./deadlines";
import { createPacking } from "./packing";

const DEADLINES_EVERY_MS = 200;
const PACK_EVERY_MS = 200;

export const games: Feature = {
  projections: [
    ({ before, change }, { db }) => saveChange(db, before, change),
    ({ before, change }) => saveSeats(before, change.match),
  ],
  chores: (parlor, log) => [
    { name: "enforce deadlines", everyMs: DEADLINES_EVERY_MS, run: () => enforceDeadlines(parlor) },
    {
      name: "pack finished games",
      everyMs: PACK_EVERY_MS,
      run: createPacking(parlor, (progress) => log.info(progress)),
    },
    { name: "purge idle games", everyMs: PURGE_EVERY_MS, run: () => purgeIdle(parlor) },
  ],
};

async function purgeIdle({ db, now, retentionDays }: Parlor): Promise<boolean> {
  if (retentionDays === null) return false;
  const idleSince = Math.floor(now() - retentionDays * DAY_MS);
  return purgeIdleGames(db, idleSince, idFloor(idleSince));
}
