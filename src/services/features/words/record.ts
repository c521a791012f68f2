import { keyOfWord, type Meeting, meetingIn, recordAfter } from "../../../domain/term/words";
import type { Driver, Statement } from "../../../storage/driver";
import { findGroup } from "../../../storage/groups/groups";
import { findManagingGroupId } from "../../../storage/players/players";
import {
  findRecord,
  learnerOf,
  readRecordsNotCountedIn,
  saveRecord,
} from "../../../storage/term/words";
import type { Parlor, Projection } from "../../core/parlor";
import { type Batch, mustChange } from "../../core/write";
import { endsGame } from "../../games/store";

// Every write of a word record. Each is guarded by the record's version, and carries its change of
// the group's counts, so both always equal a recount.

const RECORDS_A_BATCH = 100;

export const projectWord: Projection = (update, { db }) => {
  const meeting = endsGame(update) && meetingIn(update.change.match);
  return meeting ? recordMeeting(db, meeting) : [];
};

async function recordMeeting(db: Driver, meeting: Meeting): Promise<Statement[]> {
  const { playerId, groupId } = meeting;
  const group = await findGroup(db, groupId);
  if (!group) return [];
  const learner = learnerOf(playerId, groupId, (await findManagingGroupId(db, playerId)) !== null);
  const before = await findRecord(db, learner, keyOfWord(meeting));
  return saveRecord(learner, before, {
    ...recordAfter(before, meeting, group.timeZone),
    version: (before?.version ?? 0) + 1,
    // If the player has just left, `recountWords` runs once their last game here has ended.
    countedIn: before ? before.countedIn : groupId,
  });
}

/** Counts a player's words in the group that they are in now, and in none that they have left. */
export async function recountWords(parlor: Parlor, groupId: string, playerId: string) {
  // Membership is read again after each write, since it may have changed meanwhile.
  while (await mustChange(parlor, () => planRecount(parlor.db, groupId, playerId)));
}

async function planRecount(db: Driver, groupId: string, playerId: string): Promise<Batch> {
  const managedBy = await findManagingGroupId(db, playerId);
  const group = await findGroup(db, managedBy ?? groupId, playerId);
  const countedIn = group?.role ? group.id : null;
  const learner = learnerOf(playerId, groupId, managedBy !== null);
  const records = await readRecordsNotCountedIn(db, learner, countedIn, RECORDS_A_BATCH);
  return {
    statements: records.flatMap((record) =>
      saveRecord(learner, record, { ...record, version: record.version + 1, countedIn }),
    ),
  };
}
