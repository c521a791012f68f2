import type { WordPool } from "../domain/vocabulary";
import type { Driver } from "../storage/driver";
import { createQueue, type Queue } from "./queue";
import { createWatchers, type Watchers } from "./watchers";
import { createWordPools, type WordPools } from "./word-pools";

export type { Player } from "../storage/players";

/** What every use case is given. */
export interface Parlor {
  readonly db: Driver;
  readonly now: () => number;
  /** The words of `PARLOR_WORDS_FILE`, if it is set. */
  readonly hostWords: WordPool | null;
  readonly pools: WordPools;
  readonly watchers: Watchers;
  /** Spares the retries that moves on one game would cause each other. Nothing rests on it. */
  readonly queue: Queue;
}

export function createParlor(parts: Pick<Parlor, "db" | "now" | "hostWords">): Parlor {
  const { db } = parts;
  return {
    ...parts,
    pools: createWordPools(db),
    watchers: createWatchers(db),
    queue: createQueue(),
  };
}
