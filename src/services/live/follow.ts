import { setTimeout as sleep } from "node:timers/promises";
import type { Shown } from "../../domain/match/public-game";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { isUnavailable } from "../support/health";
import { isId } from "../support/ids";
import type { Parlor } from "../parlor";
import { type GameRequest, getGame, noSuchGame } from "../games/read";
import { topicOf } from "./topics";

const RETRY_MS = 500;

export interface Following {
  readonly first: Shown;
  /** The game once it is past `version`, with every event since; null when the following has ended. */
  next(version: number): Promise<Shown | null>;
  end(): void;
}

/** Reads a game and keeps watch on it. The caller must call `end`. */
export async function followGame(
  parlor: Parlor,
  request: GameRequest,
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

  async function next(version: number): Promise<Shown | null> {
    while (await watch.passes(version)) {
      try {
        const shown = await getGame(parlor, request, version);
        if (isRefusal(shown)) return null;
        if (shown.game.version > version) return shown;
      } catch (error) {
        if (!isUnavailable(error)) throw error;
      }
      await sleep(RETRY_MS);
    }
    return null;
  }

  return { first, next, end: () => watch.end() };
}
