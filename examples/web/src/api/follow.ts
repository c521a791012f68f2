import { api, dataOf, inWords, pause } from "./client";
import type { Game, GameName } from "./types";

const RETRY_MS = 2000;

interface Follower {
  /** The newest version in hand, if any. */
  version(): number | undefined;
  onGame(game: Game): void;
  onTrouble(words: string | null): void;
}

/**
 * Reads a game, then waits for each later version until `signal` aborts. Unlike an EventSource,
 * a long poll is typed and carries the token, so the maker's replies keep their `invite`.
 */
export async function follow(name: GameName, id: string, signal: AbortSignal, to: Follower) {
  let isRecovering = false;
  while (!signal.aborted) {
    const after = to.version();
    // After trouble, an answer at once shows that the connection is back.
    const query = after === undefined ? {} : { after, wait: isRecovering ? 0 : undefined };
    try {
      const call = api.GET(`/games/${name}/{id}`, { params: { path: { id }, query }, signal });
      if ((await call).response.status === 404) return to.onTrouble("There is no such game.");
      to.onGame(await dataOf<Game>(call));
      to.onTrouble(null);
      isRecovering = false;
    } catch (error) {
      if (signal.aborted) return;
      to.onTrouble(inWords(error));
      isRecovering = true;
      await pause(RETRY_MS);
    }
  }
}
