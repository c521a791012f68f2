import type { Challenge } from "../../../domain/challenges/challenge";
import { message } from "../../../domain/message";
import { type Refusal, refuseField } from "../../../domain/refusal";
import { noteLeftOut, readNoted, setPlayers } from "../../../storage/challenges/players";
import type { Statement } from "../../../storage/driver";
import { deleteChange, readMembersWith } from "../../../storage/groups/members";
import { isId } from "../../core/ids";
import type { Parlor } from "../../core/parlor";
import { change } from "../../core/write";
import { recountEntrant } from "./record";

// A challenge can be for some members only. Whoever is taken off it keeps their results, which
// count again if they are put back.

const RECOUNTED_AT_ONCE = 500;

/**
 * Statements that set a challenge for these members, or for everyone. Those who have played, and are
 * left out before or after, are noted under `noteId` as a change of membership would be.
 */
export async function choosing(
  { db }: Parlor,
  challenge: Challenge,
  playerIds: readonly string[] | null,
  noteId: string,
): Promise<Statement[] | Refusal> {
  const found = await readMembersWith(
    db,
    challenge.groupId,
    "playerId",
    playerIds?.filter(isId) ?? [],
  );
  const members = new Set(found.map(({ playerId }) => playerId));
  const stranger = playerIds?.findIndex((id) => !members.has(id)) ?? -1;
  if (stranger >= 0) return refuseField(`/body/playerIds/${stranger}`, message("member.not-found"));
  const noting = noteLeftOut(challenge, noteId);
  return [noting, ...setPlayers(challenge, playerIds && [...members]), noting];
}

/** Brings the challenge's figures in line for those who were noted. A chore does any that are left. */
export async function recountNoted(parlor: Parlor, challengeId: string, noteId: string) {
  for (const noted of await readNoted(parlor.db, noteId, RECOUNTED_AT_ONCE)) {
    await recountEntrant(parlor, { challengeId, playerId: noted.playerId });
    await change(parlor, () => ({ statements: [deleteChange(noted)] }));
  }
}
