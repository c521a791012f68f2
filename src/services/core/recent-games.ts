import { LRUCache } from "lru-cache";
import type { Match } from "../../domain/match/match";
import type { WakeUp } from "../../storage/driver";
import { idIn } from "./live/topics";

export const GAMES_REMEMBERED = 5000;

/**
 * The games that this process stored last, which spares their next move a read. Another process
 * may have moved since, so one counts only once a write guarded by its version has gone through.
 */
export interface RecentGames {
  keep(match: Match): void;
  peek(id: string): Match | undefined;
  /** Gives a game once: whoever finds it stale must not be given it again. */
  take(id: string): Match | undefined;
  readonly forgetStale: WakeUp;
}

export function createRecentGames(): RecentGames {
  const games = new LRUCache<string, Match>({ max: GAMES_REMEMBERED });
  return {
    keep(match) {
      // Whether a move is late is never judged on a guess.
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
