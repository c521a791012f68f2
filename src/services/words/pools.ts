import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { RatedEntry } from "../../domain/entries/entry";
import type { WordPool } from "../../domain/entries/vocabulary";
import type { Driver } from "../../storage/driver";
import { readEntries } from "../../storage/queries/word-lists";

const MAX_POOLS = 500;
const MAX_ENTRIES_IN_MEMORY = 600_000;
const ENTRIES_A_READ = 2000;

/** Lists, and selections from them, in memory. A list never changes, so none of it goes stale. */
export interface WordPools {
  list(id: string): Promise<WordPool>;
  remember(key: string, load: () => Promise<WordPool>): Promise<WordPool>;
}

export function createWordPools(db: Driver): WordPools {
  const pools = new LRUCache<string, WordPool, () => Promise<WordPool>>({
    max: MAX_POOLS,
    maxSize: MAX_ENTRIES_IN_MEMORY,
    sizeCalculation: (pool) => pool.length + 1,
    fetchMethod: (_key, _stale, { context: load }) => load(),
    // Whoever waits for a pool still needs it when it is evicted half loaded.
    ignoreFetchAbort: true,
  });

  async function readList(id: string): Promise<WordPool> {
    const entries: RatedEntry[] = [];
    for (;;) {
      const page = await readEntries(db, id, entries.length, ENTRIES_A_READ);
      entries.push(...page);
      if (page.length < ENTRIES_A_READ) return entries;
      await nextTurn();
    }
  }

  const remember: WordPools["remember"] = (key, load) => pools.forceFetch(key, { context: load });
  return { remember, list: (id) => remember(id, () => readList(id)) };
}
