import type { Match } from "../../../domain/match/match";
import { seatsPlayedBy } from "../../../domain/match/seats";
import { type Refusal } from "../../../domain/refusal";
import { findMatch } from "../../../storage/games/read";
import { deleteJoinCode, findJoinTarget, insertJoinCode } from "../../../storage/join-codes";
import type { Parlor, Player, Projection } from "../../core/parlor";
import { type Code, hashJoinCode, hashOfCodeFor, WRONG_JOIN_CODE } from "../../core/codes";

/** Once a game has begun, its code is known only to its own players, unless they were removed. */
export function codeLeadsTo(match: Match | undefined, playerId: string | null): match is Match {
  if (match?.status !== "active") return match?.status === "waiting";
  return seatsPlayedBy(match, playerId).some((seat) => match.seats[seat]?.left !== "removed");
}

export async function findCode(
  { db, now, secret }: Parlor,
  typed: string,
  caller: Player | null,
): Promise<Code | Refusal> {
  const hash = hashJoinCode(typed, secret);
  const target = await findJoinTarget(db, hash, now());
  if (!target) return WRONG_JOIN_CODE;
  const leads =
    target.kind === "group" || codeLeadsTo(await findMatch(db, target.id), caller?.id ?? null);
  return leads ? { ...target, hash } : WRONG_JOIN_CODE;
}

const liveInviteOf = (match?: Match | null) =>
  match && match.status !== "finished" ? match.invite : null;

/** A game's code is derived from its invite, and leads to it until the game ends. */
export const projectJoinCode: Projection = ({ before, change: { match } }, { secret }) => {
  const invite = liveInviteOf(match);
  if (invite === liveInviteOf(before)) return [];
  if (invite === null) return [deleteJoinCode(match.id)];
  const code = insertJoinCode({ kind: "game", id: match.id }, hashOfCodeFor(invite, secret));
  return [deleteJoinCode(match.id), code];
};
