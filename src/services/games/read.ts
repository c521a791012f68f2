import type { Change, VersionedEvent } from "../../domain/match/match";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findLatestChange, readEvents } from "../../storage/games/read";
import { isReadable } from "../access";
import type { Parlor, Player } from "../parlor";
import { isId } from "../support/ids";
import { present, type Presented } from "./present";

/** A game, and who is asking about it. */
export interface GameRequest {
  readonly game: string;
  readonly id: string;
  readonly caller: Player | null;
}

export function noSuchGame({ game }: GameRequest): Refusal {
  return refuse("not-found", `No ${game} game has this id. Start one with POST /games/${game}.`);
}

async function findChange(parlor: Parlor, request: GameRequest): Promise<Change | Refusal> {
  const change = isId(request.id) ? await findLatestChange(parlor.db, request.id) : undefined;
  const isThere = change?.match.game === request.game && (await isReadable(parlor, change.match));
  return isThere ? change : noSuchGame(request);
}

/** The game now. With `after`, its events are those of every later version. */
export async function getGame(
  parlor: Parlor,
  request: GameRequest,
  after?: number,
): Promise<Presented | Refusal> {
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
