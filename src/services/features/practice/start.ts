import { setImmediate as nextTurn } from "node:timers/promises";
import type { Planned } from "../../../domain/match/plan";
import { message } from "../../../domain/message";
import { type Refusal, refuse } from "../../../domain/refusal";
import { isDue, planPractice } from "../../../domain/term/practice";
import { findPracticeGameId, insertPracticeGame } from "../../../storage/term/practice";
import { learnerOf, placeOfRecord, readRecords, type WordPlace } from "../../../storage/term/words";
import { type Membership, NO_SUCH_GROUP } from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import type { Keyed } from "../../core/receipts";
import { begunGame, setUpGame, storeStart } from "../../games/start";
import { creating, type Played } from "../../games/store";

const RECORDS_A_READ = 20;
const COMPLETE = refuse("practice-complete", message("practice.complete"));

/** The caller's game of practice: the one that they have begun, or a new one of their weakest word. */
export function startPractice(
  parlor: Parlor,
  caller: Player,
  membership: Membership,
  game: string,
  keyed: Keyed | null,
): Promise<Played | Refusal> {
  const groupId = membership.group.id;
  // A retry may be for a game that was begun as another kind, so its kind is left open.
  return storeStart(parlor, { game: null, caller, keyed }, async () => {
    const begunId = await findPracticeGameId(parlor.db, groupId, caller.id);
    if (begunId) return (await begunGame(parlor, begunId)) ?? NO_SUCH_GROUP;
    const planned = await planWeakest(parlor, caller, membership, game);
    if (!planned) return COMPLETE;
    const change = await setUpGame(parlor, planned.plan, planned.setEntries);
    return creating(change, [insertPracticeGame(groupId, caller.id, change.match.id)]);
  });
}

/** The records are read weakest first and longest unplayed first, so those that are due come first. */
async function planWeakest(
  { db, now }: Parlor,
  { id: playerId, managedBy }: Player,
  { group }: Membership,
  game: string,
): Promise<Planned | null> {
  const learner = learnerOf(playerId, group.id, managedBy !== null);
  const clock = { now: now(), timeZone: group.timeZone };
  for (let after: WordPlace | null = null; ; await nextTurn()) {
    const records = await readRecords(db, learner, after, RECORDS_A_READ);
    for (const record of records) {
      if (!isDue(record, clock)) return null;
      const planned = planPractice(game, record, { playerId, groupId: group.id });
      if (planned) return planned;
      after = placeOfRecord(record);
    }
    if (records.length < RECORDS_A_READ) return null;
  }
}
