import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse, refuseField } from "../../../domain/refusal";
import {
  countNewMembers,
  deleteMember,
  insertMember,
  isExternalIdFree,
  stillHasExternalId,
} from "../../../storage/groups/members";
import { handOver } from "../../../storage/groups/moves";
import { type Ownership, whileOwning } from "../../core/access";
import type { Parlor } from "../../core/parlor";
import type { Keyed } from "../../core/receipts";
import { write } from "../../core/write";
import { noteChange, settleChangesOf } from "./departures";
import { MAX_MEMBERS } from "./limits";
import { getMember, MEMBER_REFUSALS, type PublicMember, showMember } from "./members";

/**
 * One write makes a managed member the other group's, so their card and tokens never stop working.
 * Their games and results then follow, as when anyone leaves one group and joins another.
 */
export async function moveMember(
  parlor: Parlor,
  from: Ownership,
  to: Ownership,
  playerId: string,
  keyed: Keyed | null,
): Promise<PublicMember | Refusal> {
  const [fromId, toId] = [from.group.id, to.group.id];
  const moved = await write(parlor, keyed, async () => {
    const member = await getMember(parlor, from, playerId);
    if (isRefusal(member)) return member;
    if (member.managedBy === null) return refuse("forbidden", message("member.moves-themselves"));
    if (fromId === toId) return refuseField("/body/groupId", message("member.already-there"));
    const newestFirst = fromId > toId ? [from, to] : [to, from];
    return {
      statements: [
        ...newestFirst.flatMap(whileOwning),
        ...handOver(playerId, fromId, toId, parlor.now()),
        stillHasExternalId(fromId, member),
        isExternalIdFree(toId, member),
        ...deleteMember(fromId, playerId),
        insertMember(toId, member),
        countNewMembers(toId, 1, MAX_MEMBERS),
        ...[fromId, toId].flatMap((id) => noteChange(parlor, id, playerId).statements),
      ],
      outcome: { id: playerId },
      refusals: MEMBER_REFUSALS,
    };
  });
  if (isRefusal(moved)) return moved;
  await settleChangesOf(parlor, playerId);
  const member = await getMember(parlor, to, playerId);
  return isRefusal(member) ? member : showMember(member);
}
