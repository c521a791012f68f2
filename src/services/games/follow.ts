import { setTimeout as sleep } from "node:timers/promises";
import type { Shown } from "../../domain/match/public-game";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { isUnavailable } from "../core/outages";
import { isId } from "../core/ids";
import type { Parlor } from "../core/parlor";
import { findReadable, type GameRequest, getGame, noSuchGame } from "./read";
import { topicOf } from "../core/live/topics";

const RETRY_MS = 500;
const CHECK_READER_EVERY_MS = 3000;

export interface FollowRequest extends GameRequest {
  /** Why the caller's token would no longer be taken, if it would not. */
  readonly checkCaller: () => Promise<Refusal | undefined>;
}

export interface Following {
  readonly first: Shown;
  /**
   * The game once it is past `version`, with every event since. It is a refusal once the caller may
   * not read the game, and null when the following has ended.
   */
  next(version: number): Promise<Shown | Refusal | null>;
  end(): void;
}

/** Reads a game and keeps watch on it. The caller must call `end`. */
export async function followGame(
  parlor: Parlor,
  request: FollowRequest,
  after?: number,
): Promise<Following | Refusal> {
  if (!isId(request.id)) return noSuchGame(request);
  // The watch begins before the read, so that no change can fall between them.
  const watch = parlor.watchers.watch(topicOf("game", request.id));
  const first = await getGame(parlor, request, after).catch((error: unknown) => {
    watch.end();
    throw error;
  });
  if (isRefusal(first)) {
    watch.end();
    return first;
  }

  // Each change is checked before it is sent. This ends the wait when no change comes.
  let refusal: Refusal | null = null;
  async function checkReader(): Promise<void> {
    const found = (await request.checkCaller()) ?? (await findReadable(parlor, request));
    if (!isRefusal(found)) return;
    refusal = found;
    watch.end();
  }
  const checking = first.isPrivate
    ? setInterval(() => void checkReader().catch(() => undefined), CHECK_READER_EVERY_MS)
    : undefined;

  async function next(version: number): Promise<Shown | Refusal | null> {
    while (await watch.passes(version)) {
      try {
        const shown = (await request.checkCaller()) ?? (await getGame(parlor, request, version));
        if (isRefusal(shown) || shown.game.version > version) return shown;
      } catch (error) {
        if (!isUnavailable(error)) throw error;
      }
      await sleep(RETRY_MS);
    }
    return refusal;
  }

  function end(): void {
    clearInterval(checking);
    watch.end();
  }

  return { first, next, end };
}
