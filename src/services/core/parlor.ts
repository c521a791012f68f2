import type { WordPool } from "../../domain/entries/lexicon";
import type { Driver } from "../../storage/driver";
import { createRecentGames, type RecentGames } from "./recent-games";
import { createFeeds, type Feeds } from "./live/feeds";
import { createWatchers, type Watchers } from "./live/watchers";
import { type Outages, watchOutages } from "./outages";
import { createQueue, type Queue } from "./queue";
import { createWordPools, type WordPools } from "./word-pools";

export type { Player } from "../../storage/queries/players";

/** What every use case is given. */
export interface Parlor {
  readonly db: Driver;
  readonly now: () => number;
  /** The words of `PARLOR_WORDS_FILE`, if it is set. */
  readonly hostWords: WordPool | null;
  /** `PARLOR_SECRET`, or empty. Join codes are derived under it. */
  readonly secret: string;
  readonly pools: WordPools;
  readonly watchers: Watchers;
  readonly feeds: Feeds;
  readonly recentGames: RecentGames;
  readonly outages: Outages;
  /** Spares the retries that moves on one game would cause each other. Nothing rests on it. */
  readonly queue: Queue;
}

export function createParlor(parts: Pick<Parlor, "db" | "now" | "hostWords" | "secret">): Parlor {
  const outages = watchOutages(parts.db, parts.now);
  const { db } = outages;
  const watchers = createWatchers(db);
  const recentGames = createRecentGames();
  db.onWakeUp((notice) => {
    recentGames.forgetStale(notice);
    if (notice) watchers.notify(notice);
    // A catch-up that fails is made good by the periodic one.
    else watchers.catchUp().catch(() => undefined);
  });
  return {
    ...parts,
    db,
    pools: createWordPools(db),
    watchers,
    feeds: createFeeds(),
    recentGames,
    outages,
    queue: createQueue(),
  };
}
