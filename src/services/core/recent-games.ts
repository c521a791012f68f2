import { LRUCache } from "lru-cache";
import type { Match } from "../../domain/match/match";
import type { WakeUp } from "../../storage/driver";
import { idIn } from "./live/topics";

export const GAMES_REMEMBERED = 5000;

/**
 * The games that this process stored last, so that their next move needs no read. Another process
 * may have changed one since. So trust a copy only after a write that is guarded by its version has
 * succeeded.
 */
export interface RecentGames {
  keep(match: Match): void;
  peek(id: string): Match | undefined;
  /** Removes the game that it returns, so that a retry doesn't get the same stale copy. */
  take(id: string): Match | undefined;
  readonly forgetStale: WakeUp;
}

export function createRecentGames(): RecentGames {
  const games = new LRUCache<string, Match>({ max: GAMES_REMEMBERED });
  return {
    keep(match) {
      // A copy may be stale, so only the database's copy can show that a move is late.
      if (match.status !== "finished" && match.deadline === null) games.set(match.id, match);
      else games.delete(match.id);
    },
    peek: (id) => games.peek(id),
    take(id) {
      const match = games.peek(id);
      games.delete(id);
      return match;
    },
    forgetStale(notice) {
      if (!notice) return games.clear();
      const id = idIn(notice.topic, "game");
      if (id && notice.version > (games.peek(id)?.version ?? 0)) games.delete(id);
    },
  };
}
