import { isRefusal, type Refusal } from "../../../domain/refusal";
import type { Statement } from "../../../storage/driver";
import { findGroup, lockGroup } from "../../../storage/groups/groups";
import {
  deleteChange,
  deleteMember,
  findChangeBefore,
  findMember,
  hasAnOwner,
  insertChange,
  type MemberChange,
} from "../../../storage/groups/members";
import { findManagingGroupId } from "../../../storage/queries/players";
import { followMembership } from "../../../storage/scores/standings";
import {
  isOwner,
  type Membership,
  membershipsOf,
  NO_LONGER_OWNING,
  NOT_AN_OWNER,
  refuseManaged,
  whileOwning,
} from "../../core/access";
import { recount } from "../challenges/record";
import { withdraw } from "../../games/withdraw";
import type { Parlor, Player } from "../../core/parlor";
import { idFloor, newId } from "../../core/ids";
import { change } from "../../core/write";
import { eraseManaged } from "./erasure";
import { changingTheCode } from "./join-code";
import { OVER_A_LIMIT } from "./limits";
import { getMember, NO_SUCH_MEMBER } from "./members";

// One write decides who is a member, and notes the change. What follows from it takes many writes,
// which the same request makes; if its process dies, housekeeping finds the note.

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

export async function removeMember(
  parlor: Parlor,
  caller: Player,
  membership: Membership,
  playerId: string,
): Promise<Refusal | null> {
  const groupId = membership.group.id;
  const authority =
    playerId === caller.id
      ? (refuseManaged(caller, "leave it") ?? [lockGroup(groupId)])
      : isOwner(membership)
        ? whileOwning(membership)
        : NOT_AN_OWNER;
  if (isRefusal(authority)) return authority;
  const member = await getMember(parlor, membership, playerId);
  if (isRefusal(member)) return member;

  const { noted, statements } = leaving(parlor, groupId, playerId);
  const refusal = await change(parlor, async () => {
    const group = playerId === caller.id ? undefined : await findGroup(parlor.db, groupId);
    return {
      statements: [...authority, ...statements, ...(group ? changingTheCode(parlor, group) : [])],
      refusals: { ...NO_LONGER_OWNING, ...OVER_A_LIMIT, membership: NO_SUCH_MEMBER },
    };
  });
  if (!refusal) await settle(parlor, noted);
  return refusal;
}

/** Leaves all of them or, as a last owner, none. The changes are left to be settled. */
export function leaveEveryGroup(parlor: Parlor, playerId: string): Promise<Refusal | null> {
  return change(parlor, async () => {
    const memberships = await membershipsOf(parlor, playerId);
    return {
      statements: memberships.flatMap(({ group: { id } }) => [
        lockGroup(id),
        ...leaving(parlor, id, playerId).statements,
      ]),
      refusals: OVER_A_LIMIT,
    };
  });
}

/** Brings a player's games and results in line with whether they are a member now. */
export async function settle(parlor: Parlor, noted: MemberChange): Promise<void> {
  const { db } = parlor;
  const { groupId, playerId } = noted;
  if (!(await findMember(db, groupId, playerId))) await withdraw(parlor, playerId, groupId);
  await recount(parlor, groupId, playerId);
  if ((await findManagingGroupId(db, playerId)) !== null) {
    while (await eraseManaged(parlor, [playerId]));
    return db.scrub();
  }
  await change(parlor, () => ({
    statements: [followMembership(groupId, playerId), deleteChange(noted)],
  }));
}

/** Settles one change that its own request did not, and says whether there may be more. */
export async function settleLeftover(parlor: Parlor): Promise<boolean> {
  const noted = await findChangeBefore(parlor.db, idFloor(parlor.now() - LEFT_UNSETTLED_MS));
  if (noted) await settle(parlor, noted);
  return noted !== undefined;
}
