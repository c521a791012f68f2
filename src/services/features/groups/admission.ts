import type { Refusal } from "../../../domain/refusal";
import type { Statement } from "../../../storage/driver";
import type { Role } from "../../../storage/groups/groups";
import { countNewMembers, insertMember, isWithinGroups } from "../../../storage/groups/members";
import { findPlayer, insertPlayer, lockPlayer } from "../../../storage/players/players";
import { MAX_GROUPS, UNKNOWN_TOKEN } from "../../core/access";
import type { Parlor } from "../../core/parlor";
import { newPlayer } from "../players/players";
import { hashSignInCode, newSignInCode } from "../../core/codes";
import { MAX_MEMBERS } from "./limits";

// Statements that add members to a group. The write that holds them must lock the group or create
// it.

/** For a player who exists already. */
export async function admitting(
  { db }: Parlor,
  groupId: string,
  playerId: string,
  role: Role,
): Promise<Statement[] | Refusal> {
  const player = await findPlayer(db, playerId);
  if (!player) return UNKNOWN_TOKEN;
  return [
    lockPlayer(playerId),
    insertMember(groupId, { playerId, name: player.name, role, externalId: null }),
    countNewMembers(groupId, 1, MAX_MEMBERS),
    isWithinGroups(playerId, MAX_GROUPS),
  ];
}

export interface Newcomer {
  readonly name: string;
  readonly externalId?: string;
}

/** For players whom the group makes, and manages. */
export function enrolling(parlor: Parlor, groupId: string, newcomers: readonly Newcomer[]) {
  const statements = [countNewMembers(groupId, newcomers.length, MAX_MEMBERS)];
  const cards = newcomers.map(({ name, externalId = null }) => {
    const player = newPlayer(parlor, name, groupId);
    const signInCode = newSignInCode();
    statements.push(
      insertPlayer(player, hashSignInCode(signInCode)),
      insertMember(groupId, { playerId: player.id, name: player.name, role: "member", externalId }),
    );
    return { playerId: player.id, signInCode };
  });
  return { statements, cards };
}
