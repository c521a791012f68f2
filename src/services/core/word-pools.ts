import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { RatedEntry } from "../../domain/entries/entry";
import type { WordPool } from "../../domain/entries/lexicon";
import { isPlainAscii } from "../../domain/letters/letters";
import type { Work } from "../../domain/work";
import type { Driver } from "../../storage/driver";
import { readEntries } from "../../storage/lists/revisions";
import { pace } from "./pacing";
import { createQueue } from "./queue";

const MAX_POOLS = 500;
const MAX_BYTES = 96 * 1024 * 1024;
/** A list that takes more than one read is a long one. */
const ENTRIES_A_READ = 2000;

/** Revisions of lists, and selections from them, in memory. None changes, so none goes stale. */
export interface WordPools {
  list(key: string): Promise<WordPool>;
  /** Drops a revision, and the selections whose keys start with its key and a space. */
  forget(key: string): void;
  remember(key: string, load: () => Promise<WordPool>): Promise<WordPool>;
  /** Runs work that may search a list. Searches of long lists take turns, which bounds their memory. */
  search<Result>(list: WordPool | null, work: Work<Result>): Promise<Result>;
}

export function createWordPools(db: Driver): WordPools {
  const inTurn = createQueue();
  const pools = new LRUCache<string, WordPool, () => Promise<WordPool>>({
    max: MAX_POOLS,
    maxSize: MAX_BYTES,
    sizeCalculation: (pool) => pool.reduce((bytes, entry) => bytes + bytesOf(entry), 1),
    fetchMethod: (_key, _stale, { context: load }) => load(),
    // A pool that is evicted while it loads must still reach those who wait for it.
    ignoreFetchAbort: true,
  });

  async function readList(key: string): Promise<WordPool> {
    const first = await readEntries(db, key, 0, ENTRIES_A_READ);
    if (first.length < ENTRIES_A_READ) return first;
    return inTurn("read", async () => {
      // A waiting search keeps its list in memory, even after eviction. So searches of the list
      // that was searched last go first.
      await nextTurn();
      await inTurn("search", () => Promise.resolve());
      return readLongList(db, key);
    });
  }

  const remember: WordPools["remember"] = (key, load) => pools.forceFetch(key, { context: load });
  return {
    remember,
    forget(key) {
      for (const held of [...pools.keys()]) if (held.split(" ", 1)[0] === key) pools.delete(held);
    },
    list: (key) => remember(key, () => readList(key)),
    search: (list, work) =>
      list && list.length >= ENTRIES_A_READ ? inTurn("search", () => pace(work)) : pace(work),
  };
}

async function readLongList(db: Driver, key: string): Promise<WordPool> {
  // The database gives each row its own copy of a category and a difficulty.
  const copies = new Map<string | null, string | null>();
  const once = <Text extends string | null>(text: Text): Text => {
    if (!copies.has(text)) copies.set(text, text);
    return copies.get(text) as Text;
  };
  const entries: RatedEntry[] = [];
  for (;;) {
    const page = await readEntries(db, key, entries.length, ENTRIES_A_READ);
    for (const { answer, category, clue, difficulty } of page) {
      entries.push({ answer, category: once(category), clue, difficulty: once(difficulty) });
    }
    if (page.length < ENTRIES_A_READ) return entries;
    await nextTurn();
  }
}

// As V8 lays them out: an entry and its word in the coach's index, and a string's own header.
const ENTRY_BYTES = 128;
const STRING_BYTES = 24;

function bytesOf({ answer, clue }: RatedEntry): number {
  // Beyond ASCII a character may take two bytes, and the index holds the answer again, folded.
  const answerBytes = isPlainAscii(answer)
    ? STRING_BYTES + answer.length
    : 2 * (STRING_BYTES + 2 * answer.length);
  return ENTRY_BYTES + answerBytes + (clue === null ? 0 : STRING_BYTES + 2 * clue.length);
}
