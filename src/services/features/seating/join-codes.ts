import type { Match } from "../../../domain/match/match";
import { seatsPlayedBy } from "../../../domain/match/seats";
import { type Refusal, refuse } from "../../../domain/refusal";
import { findMatch } from "../../../storage/games/read";
import {
  deleteJoinCode,
  findJoinTarget,
  insertJoinCode,
  type JoinTarget,
  readGamesAwaitingCodes,
  setJoinCode,
} from "../../../storage/join-codes";
import type { Projection } from "../../games/update";
import type { Parlor, Player } from "../../core/parlor";
import type { SignedIn } from "../players/players";
import { hashJoinCode, joinCodeFrom } from "../../core/codes";

/** A join code that has been found, with what it leads to. */
export interface Code extends JoinTarget {
  readonly hash: string;
}

/** The player whom joining with a name makes. */
export interface Joiner extends SignedIn {
  readonly signInCode: string;
}

export const WRONG_JOIN_CODE = refuse(
  "not-found",
  "That join code is not known here. Check it, or ask for a new one.",
);

/** Once a game has begun, its code is known only to its own players. */
export function codeLeadsTo(match: Match | undefined, playerId: string | null): match is Match {
  if (match?.status !== "active") return match?.status === "waiting";
  return seatsPlayedBy(match, playerId).length > 0;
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

export const hashOfCodeFor = (invite: string, secret: string) =>
  hashJoinCode(joinCodeFrom(invite, secret), secret);

/** A game's code is derived from its invite, and leads to it until the game ends. */
export const projectJoinCode: Projection = ({ before, change: { match } }, { secret }) => {
  const invite = liveInviteOf(match);
  if (invite === liveInviteOf(before)) return [];
  if (invite === null) return [deleteJoinCode(match.id)];
  const code = insertJoinCode({ kind: "game", id: match.id }, hashOfCodeFor(invite, secret));
  return [deleteJoinCode(match.id), code];
};

const GAMES_A_BATCH = 100;

/** Gives codes to some of the games that were stored without one, and says whether there may be more. */
export async function giveMissingCodes({ db, secret }: Parlor): Promise<boolean> {
  const ids = await readGamesAwaitingCodes(db, GAMES_A_BATCH);
  await Promise.all(
    ids.map(async (id) => {
      const invite = liveInviteOf(await findMatch(db, id));
      const given =
        invite !== null && !(await db.commit([setJoinCode(id, hashOfCodeFor(invite, secret))]));
      if (!given) await db.commit([deleteJoinCode(id)]);
    }),
  );
  return ids.length === GAMES_A_BATCH;
}
