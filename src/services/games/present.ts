import { challengeOf } from "../../domain/challenges/puzzles";
import type { Change, Match } from "../../domain/match/match";
import { type PublicGame, show, type Shown } from "../../domain/match/public-game";
import type { Names } from "../../domain/match/scene";
import { readEvents } from "../../storage/games/read";
import { findPlayer } from "../../storage/queries/players";
import { makeSnapshot, openSnapshot, type Snapshot } from "../../storage/snapshot";
import type { Parlor, Player } from "../core/parlor";
import { joinCodeFrom } from "../core/codes";
import { canRematch } from "./next-game";

/** A game as it is sent, with what the rules don't know about it. */
export interface Presented extends Shown {
  readonly game: PublicGame & { readonly challenge: ReturnType<typeof challengeOf> };
}

/** The answer to a request that starts a game or acts on one. */
export interface Played extends Presented {
  /** Whether the request made this game. */
  readonly isNew: boolean;
}

/** What a receipt keeps of that answer. `insertMoveReceipt` spells it in SQL too. */
export interface GameOutcome extends Snapshot {
  readonly isNew: boolean;
}

export function outcomeOf(match: Match, isNew: boolean): GameOutcome {
  return { isNew, ...makeSnapshot(match) };
}

/** A version of a game, for a caller. */
export async function present(
  parlor: Parlor,
  change: Change,
  caller: Player | null,
): Promise<Presented> {
  const { match } = change;
  const names = await namesIn(parlor, match, caller);
  const offersRematch = match.status === "finished" && (await canRematch(parlor, match, names));
  const { game, scene, latestEvents } = show(change, {
    viewerId: caller?.id ?? null,
    names,
    canRematch: offersRematch,
    joinCodeOf: (invite) => joinCodeFrom(invite, parlor.secret),
  });
  return { game: Object.assign(game, { challenge: challengeOf(match) }), scene, latestEvents };
}

export async function presentOutcome(
  parlor: Parlor,
  outcome: GameOutcome,
  caller: Player | null,
): Promise<Played> {
  const change = await withEvents(parlor, openSnapshot(outcome));
  return { ...(await present(parlor, change, caller)), isNew: outcome.isNew };
}

/** Names are joined on reading, so that a new name shows in every game, and a deleted one in none. */
export async function namesIn({ db }: Parlor, match: Match, caller: Player | null): Promise<Names> {
  const names = new Map<string, string>();
  for (const seat of match.seats) {
    const playerId = seat.name === undefined ? seat.playerId : match.ownerId;
    if (playerId === null || names.has(playerId)) continue;
    const player = playerId === caller?.id ? caller : await findPlayer(db, playerId);
    if (player) names.set(playerId, player.name);
  }
  return names;
}

export async function withEvents({ db }: Parlor, match: Match): Promise<Change> {
  return { match, events: await readEvents(db, match, match.version - 1) };
}
