import { isRefusal, type Refusal } from "../../../domain/refusal";
import type { Statement } from "../../../storage/driver";
import { findGroup, lockGroup } from "../../../storage/groups/groups";
import {
  deleteChange,
  deleteMember,
  findChangeBefore,
  hasAnOwner,
  insertChange,
  leaveDeletedGroups,
  type MemberChange,
  readChangesOf,
} from "../../../storage/groups/members";
import { findManagingGroupId, findPlayer } from "../../../storage/players/players";
import { followMembership } from "../../../storage/scores/standings";
import {
  type IndependentPlayer,
  type Membership,
  membershipsOf,
  NO_LONGER_OWNING,
  type Ownership,
  whileOwning,
} from "../../core/access";
import type { Parlor } from "../../core/parlor";
import { idFloor, newId } from "../../core/ids";
import { change } from "../../core/write";
import { eraseManaged, followChange, followChangesOf } from "./erasure";
import { changingTheCode } from "./join-code";
import { OVER_A_LIMIT } from "./limits";
import { getMember, NO_SUCH_MEMBER } from "./members";

// One write changes who is a member, and leaves a note of the change. The same request then updates
// the player's games and results, in many writes. If its process dies, a chore finds the note and
// finishes the work.

const LEFT_UNSETTLED_MS = 30_000;

export function noteChange({ now }: Parlor, groupId: string, playerId: string) {
  const noted: MemberChange = { id: newId(now()), groupId, playerId };
  const statements: Statement[] = [insertChange(noted), followMembership(groupId, playerId)];
  return { noted, statements };
}

function leaving(parlor: Parlor, groupId: string, playerId: string) {
  const { noted, statements } = noteChange(parlor, groupId, playerId);
  return {
    noted,
    statements: [...deleteMember(groupId, playerId), hasAnOwner(groupId), ...statements],
  };
}

export function leaveGroup(parlor: Parlor, { id }: IndependentPlayer, { group }: Membership) {
  return depart(parlor, group.id, id, () => [lockGroup(group.id)]);
}

export async function removeMember(
  parlor: Parlor,
  ownership: Ownership,
  playerId: string,
): Promise<Refusal | null> {
  const member = await getMember(parlor, ownership, playerId);
  if (isRefusal(member)) return member;
  const { id } = ownership.group;
  return depart(parlor, id, playerId, async () => {
    const group = await findGroup(parlor.db, id);
    return [...whileOwning(ownership), ...(group ? changingTheCode(parlor, group) : [])];
  });
}

/** `first` plans the statements that lock the group, and any others that go before the departure. */
async function depart(
  parlor: Parlor,
  groupId: string,
  playerId: string,
  first: () => Statement[] | Promise<Statement[]>,
): Promise<Refusal | null> {
  const { noted, statements } = leaving(parlor, groupId, playerId);
  const refusal = await change(parlor, async () => ({
    statements: [...(await first()), ...statements],
    refusals: { ...NO_LONGER_OWNING, ...OVER_A_LIMIT, membership: NO_SUCH_MEMBER },
  }));
  if (!refusal) await settle(parlor, noted);
  return refusal;
}

/** Leaves all of the groups. The last owner of any of them leaves none. */
export async function leaveEveryGroup(parlor: Parlor, playerId: string): Promise<Refusal | null> {
  const refusal = await change(parlor, async () => {
    const memberships = await membershipsOf(parlor, playerId);
    const statements = memberships.flatMap(({ group: { id } }) => [
      lockGroup(id),
      ...leaving(parlor, id, playerId).statements,
    ]);
    return { statements: [...statements, leaveDeletedGroups(playerId)], refusals: OVER_A_LIMIT };
  });
  if (!refusal) await settleChangesOf(parlor, playerId);
  return refusal;
}

export async function settleChangesOf(parlor: Parlor, playerId: string): Promise<void> {
  for (const noted of await readChangesOf(parlor.db, playerId)) await settle(parlor, noted);
}

/** Brings a player's games and results in line with whether they are a member now. */
async function settle(parlor: Parlor, noted: MemberChange): Promise<void> {
  const { db } = parlor;
  const { groupId, playerId } = noted;
  const isManaged = (await findManagingGroupId(db, playerId)) !== null;
  if (isManaged && !(await findPlayer(db, playerId))) {
    await followChangesOf(parlor, playerId);
    while (await eraseManaged(parlor, [playerId]));
    return db.scrub();
  }
  await followChange(parlor, noted);
  await change(parlor, () => ({
    statements: [followMembership(groupId, playerId), deleteChange(noted)],
  }));
}

/**
 * Finishes one change of membership that its request left unfinished, and says whether there may be
 * more.
 */
export async function settleLeftover(parlor: Parlor): Promise<boolean> {
  const noted = await findChangeBefore(parlor.db, idFloor(parlor.now() - LEFT_UNSETTLED_MS));
  if (noted) await settle(parlor, noted);
  return noted !== undefined;
}
