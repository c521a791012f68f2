import type { Change, Match } from "../../domain/match/match";
import { show, type Shown } from "../../domain/match/public-game";
import type { Names } from "../../domain/match/scene";
import { readEvents } from "../../storage/games/read";
import { findPlayer } from "../../storage/players/players";
import { keyboardFor } from "../../words/built-in/keyboards";
import type { Parlor, Player } from "../core/parlor";
import { joinCodeFrom } from "../core/codes";
import { canRematch } from "./next-game";

/** A version of a game, for a caller. */
export async function present(
  parlor: Parlor,
  change: Change,
  caller: Player | null,
): Promise<Shown> {
  const { match } = change;
  const names = await namesIn(parlor, match, caller);
  const offersRematch =
    match.status === "finished" && (await canRematch(parlor, match, names, caller?.id ?? null));
  const shown = show(change, {
    viewerId: caller?.id ?? null,
    names,
    canRematch: offersRematch,
    joinCodeOf: (invite) => joinCodeFrom(invite, parlor.secret),
    keyboardFor,
  });
  for (const { fieldsOfGame } of parlor.features) Object.assign(shown.game, fieldsOfGame?.(match));
  return shown;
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
