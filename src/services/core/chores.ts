import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, HOUR_MS } from "../../domain/calendar";
import type { Logger } from "../../log";
import { purgeIdleGames, purgeReceipts, purgeStandings } from "../../storage/purges";
import { purgeRevisions } from "../../storage/lists/revisions";
import { purgeChallenge } from "../../storage/challenges/challenges";
import { enforceDeadlines } from "../games/deadlines";
import { createPacking } from "../games/packing";
import { settleLeftover } from "../features/groups/departures";
import { eraseDeletedGroup } from "../features/groups/erasure";
import { giveMissingNameKeys } from "../features/groups/members";
import { giveMissingCodes } from "../features/seating/join-codes";
import { idFloor } from "./ids";
import type { Parlor } from "./parlor";

const DEADLINES_EVERY_MS = 200;
const ERASE_EVERY_MS = 1000;
const CATCH_UP_EVERY_MS = 5000;
const PURGE_EVERY_MS = 10 * 60_000;
const PACK_EVERY_MS = 200;
const RECEIPTS_KEPT_MS = 25 * HOUR_MS;
// Long enough for an import to finish, and for a game that was just starting to be stored.
const HIDDEN_LISTS_KEPT_MS = HOUR_MS;

/** Does one batch, and says whether there may be more. */
type Chore = () => Promise<boolean>;

/** Deletes one small batch of what is no longer needed, and says whether there may be more. */
export async function purgeSome(
  { db, now }: Parlor,
  retentionDays: number | null,
): Promise<boolean> {
  const time = now();
  if (await purgeReceipts(db, time - RECEIPTS_KEPT_MS)) return true;
  if (await purgeRevisions(db, time - HIDDEN_LISTS_KEPT_MS)) return true;
  if (await purgeStandings(db, time)) return true;
  if (retentionDays === null) return false;
  const idleSince = Math.floor(time - retentionDays * DAY_MS);
  return purgeIdleGames(db, idleSince, idFloor(idleSince));
}

/** Goes on with what someone asked to have removed, which shouldn't wait for a purge. */
export async function eraseRequested(parlor: Parlor): Promise<boolean> {
  return (
    (await settleLeftover(parlor)) || (await purgeChallenge(parlor.db)) || eraseDeletedGroup(parlor)
  );
}

/** Starts the work that no request asks for. The function returned stops it. */
export function startHousekeeping(
  parlor: Parlor,
  retentionDays: number | null,
  log: Logger,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat(everyMs: number, chore: Chore): Promise<void> {
    let isFailing = false;
    while (!signal.aborted) {
      try {
        while ((await chore()) && !signal.aborted) await nextTurn();
        isFailing = false;
      } catch (error) {
        // An outage is reported once, not at every try.
        if (!isFailing) log.error({ err: error }, "housekeeping failed");
        isFailing = true;
      }
      await sleep(everyMs, undefined, { signal }).catch(() => undefined);
    }
  }

  const running = Promise.all([
    repeat(DEADLINES_EVERY_MS, () => enforceDeadlines(parlor)),
    repeat(ERASE_EVERY_MS, () => eraseRequested(parlor)),
    repeat(CATCH_UP_EVERY_MS, () => parlor.watchers.catchUp().then(() => false)),
    repeat(PURGE_EVERY_MS, () => giveMissingCodes(parlor)),
    repeat(PURGE_EVERY_MS, () => giveMissingNameKeys(parlor)),
    repeat(
      PACK_EVERY_MS,
      createPacking(parlor, (progress) => log.info(progress)),
    ),
    repeat(PURGE_EVERY_MS, () => purgeSome(parlor, retentionDays)),
  ]);
  return async () => {
    stopping.abort();
    await running;
  };
}
