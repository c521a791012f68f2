import type { Change, VersionedEvent } from "../../domain/match/match";
import type { Shown } from "../../domain/match/public-game";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findLatestChange, readEvents } from "../../storage/games/read";
import { groupIdOfGame, NO_SUCH_GROUP, refuseReader } from "../core/access";
import type { Parlor, Player } from "../core/parlor";
import { isId } from "../core/ids";
import { present } from "./present";

/** A game, and who is asking about it. */
export interface GameRequest {
  readonly game: string;
  readonly id: string;
  readonly caller: Player | null;
}

export function noSuchGame({ game }: GameRequest): Refusal {
  return refuse("not-found", message("game.not-found", { game }));
}

interface Readable {
  readonly change: Change;
  /** Whether it belongs to a group, so that a reader can lose the right to it. */
  readonly isPrivate: boolean;
}

/** Every way of reading a game begins here. */
export async function findReadable(
  parlor: Parlor,
  request: GameRequest,
): Promise<Readable | Refusal> {
  const change = isId(request.id) ? await findLatestChange(parlor.db, request.id) : undefined;
  if (change?.match.game !== request.game) return noSuchGame(request);
  const groupId = await groupIdOfGame(parlor, change.match, request.caller);
  if (groupId === null) return { change, isPrivate: false };
  const refusal = await refuseReader(parlor, request.caller, change.match, groupId);
  return refusal === NO_SUCH_GROUP ? noSuchGame(request) : (refusal ?? { change, isPrivate: true });
}

/** The game now. With `after`, its events are those of every later version. */
export async function getGame(
  parlor: Parlor,
  request: GameRequest,
  after?: number,
): Promise<(Shown & Pick<Readable, "isPrivate">) | Refusal> {
  const readable = await findReadable(parlor, request);
  if (isRefusal(readable)) return readable;
  const { change, isPrivate } = readable;
  const shown = { ...(await present(parlor, change, request.caller)), isPrivate };
  if (after === undefined || after === change.match.version - 1) return shown;
  const events = await readEvents(parlor.db, change.match, after);
  return { ...shown, game: { ...shown.game, events } };
}

export async function getHistory(
  parlor: Parlor,
  request: GameRequest,
): Promise<VersionedEvent[] | Refusal> {
  const readable = await findReadable(parlor, request);
  return isRefusal(readable) ? readable : readEvents(parlor.db, readable.change.match, 0);
}

/** A finished game, with all of its events. */
export async function getGameToShare(
  parlor: Parlor,
  request: GameRequest,
): Promise<Shown | Refusal> {
  const shown = await getGame(parlor, request, 0);
  if (isRefusal(shown) || shown.game.status === "finished") return shown;
  return refuse("game-not-over", message("share.not-over"));
}
