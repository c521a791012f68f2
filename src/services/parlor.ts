import type { WordPool } from "../domain/entries/vocabulary";
import type { Driver } from "../storage/driver";
import { createKnownPlayers, type KnownPlayers } from "./players/known-players";
import { createQueue, type Queue } from "./support/queue";
import { createRecentGames, type RecentGames } from "./games/cache";
import { createWatchers, type Watchers } from "./live/watchers";
import { createWordPools, type WordPools } from "./words/pools";

export type { Player } from "../storage/queries/players";

/** What every use case is given. */
export interface Parlor {
  readonly db: Driver;
  readonly now: () => number;
  /** The words of `PARLOR_WORDS_FILE`, if it is set. */
  readonly hostWords: WordPool | null;
  readonly pools: WordPools;
  readonly watchers: Watchers;
  readonly recentGames: RecentGames;
  readonly knownPlayers: KnownPlayers;
  /** Spares the retries that moves on one game would cause each other. Nothing rests on it. */
  readonly queue: Queue;
}

export function createParlor(parts: Pick<Parlor, "db" | "now" | "hostWords">): Parlor {
  const { db } = parts;
  const watchers = createWatchers(db);
  const recentGames = createRecentGames();
  db.onWakeUp((changed) => {
    recentGames.forgetStale(changed);
    if (changed) watchers.notify(changed);
    // A catch-up that fails is made good by the periodic one.
    else watchers.catchUp().catch(() => undefined);
  });
  return {
    ...parts,
    pools: createWordPools(db),
    watchers,
    recentGames,
    knownPlayers: createKnownPlayers(),
    queue: createQueue(),
  };
}
