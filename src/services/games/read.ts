import type { Change, Match, VersionedEvent } from "../../domain/match/match";
import { show, type Shown } from "../../domain/match/public-game";
import { isPlaying } from "../../domain/match/seats";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findLatestChange, readEvents } from "../../storage/queries/games";
import { findPlayer } from "../../storage/queries/players";
import { isId } from "../support/ids";
import type { Caller } from "../players/known-players";
import type { Parlor, Player } from "../parlor";

/** A game, and who is asking about it. */
export interface GameRequest {
  readonly game: string;
  readonly id: string;
  readonly caller: Caller | null;
}

export interface Outcome extends Shown {
  /** Whether the request made this game. */
  readonly isNew: boolean;
}

export function noSuchGame({ game }: GameRequest): Refusal {
  return refuse("not-found", `No ${game} game has this id. Start one with POST /games/${game}.`);
}

/** The game's latest version, for a caller. */
export function present(parlor: Parlor, change: Change, caller: Player | null): Promise<Shown> {
  const known = (id: string) => isPlaying(change.match, id) && parlor.knownPlayers.withId(id);
  return showWithNames(change, caller, (id) => known(id) || findPlayer(parlor.db, id));
}

/** A version that may have been followed by others, and whose players may be gone. */
export async function presentEarlier(
  parlor: Parlor,
  match: Match,
  caller: Player | null,
): Promise<Shown> {
  return showWithNames(await withEvents(parlor, match), caller, (id) => findPlayer(parlor.db, id));
}

/** Names are joined on reading, so that a deleted player's name is gone from every game. */
async function showWithNames(
  change: Change,
  caller: Player | null,
  playerWithId: (id: string) => Player | Promise<Player | undefined>,
): Promise<Shown> {
  const names = new Map<string, string>();
  for (const { playerId } of change.match.seats) {
    if (playerId === null) continue;
    const player = playerId === caller?.id ? caller : await playerWithId(playerId);
    if (player) names.set(playerId, player.name);
  }
  return show(change, caller?.id ?? null, names);
}

export async function withEvents({ db }: Parlor, match: Match): Promise<Change> {
  return { match, events: await readEvents(db, match, match.version - 1) };
}

async function findChange({ db }: Parlor, request: GameRequest): Promise<Change | Refusal> {
  const change = isId(request.id) ? await findLatestChange(db, request.id) : undefined;
  return change?.match.game === request.game ? change : noSuchGame(request);
}

/** The game now. With `after`, its events are those of every later version. */
export async function getGame(
  parlor: Parlor,
  request: GameRequest,
  after?: number,
): Promise<Shown | Refusal> {
  const change = await findChange(parlor, request);
  if (isRefusal(change)) return change;
  const shown = await present(parlor, change, request.caller);
  if (after === undefined || after === change.match.version - 1) return shown;
  const events = await readEvents(parlor.db, change.match, after);
  return { ...shown, game: { ...shown.game, events } };
}

export async function getHistory(
  parlor: Parlor,
  request: GameRequest,
): Promise<VersionedEvent[] | Refusal> {
  const change = await findChange(parlor, request);
  return isRefusal(change) ? change : readEvents(parlor.db, change.match, 0);
}
