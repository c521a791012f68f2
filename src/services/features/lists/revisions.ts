import { setImmediate as nextTurn } from "node:timers/promises";
import { countPlayable, type Playable } from "../../../domain/entries/playable";
import { isRefusal, type Refusal, refuse } from "../../../domain/refusal";
import {
  eraseSome,
  findRevision,
  insertEntries,
  insertRevision,
  readEntries,
  type Revision,
  setPlayable,
} from "../../../storage/lists/revisions";
import { entriesIn } from "../../../words/import";
import type { Parlor } from "../../core/parlor";
import { newId } from "../../core/ids";

const ENTRIES_A_READ = 2000;
// For the rows, their copy in the database's log, and the games that must go on beside them.
const ROOM_A_BYTE = 3;

const NO_ROOM = refuse("unavailable", "The server's disk has no room for this list.");
const NOT_STORED = refuse("conflict", "The list could not be stored. Try again.");

/** A list's first revision has the list's id as its key. A later one adds a dot and a tag. */
export function newKeyFor(listId: string, now: number): string {
  return `${listId}.${newId(now).slice(-8)}`;
}

export function listIdOf(key: string): string {
  return key.replace(/\..*/, "");
}

/**
 * Writes a revision in batches while it is hidden, and leaves the one last write to `publish`. One
 * that is not published is erased at once, since it may be what has filled the disk.
 */
export async function storeRevision<Published extends { readonly key: string }>(
  { db, now }: Parlor,
  revision: Revision,
  { batches, signal }: { batches: readonly string[]; signal: AbortSignal },
  publish: () => Promise<Published | Refusal>,
): Promise<Published | Refusal> {
  // On a disk that is quite full, SQLite has no room to log a deletion either.
  const size = batches.reduce((sum, batch) => sum + Buffer.byteLength(batch), 0);
  if (ROOM_A_BYTE * size > ((await db.freeBytes?.()) ?? Infinity)) return NO_ROOM;
  let isPublished = false;
  try {
    if (await db.commit([insertRevision(revision, now())])) return NOT_STORED;
    let from = 0;
    for (const batch of batches) {
      const entries = entriesIn(batch);
      if (await db.commit(insertEntries(revision.key, from, entries))) return NOT_STORED;
      from += entries.length;
      signal.throwIfAborted();
    }
    const published = await publish();
    isPublished = !isRefusal(published) && published.key === revision.key;
    return published;
  } finally {
    // If the database is away, the purge finds it later.
    while (!isPublished && (await eraseSome(db, revision.key).catch(() => false)));
  }
}

/** Counts, once, what a list from an earlier release lacks. */
export async function playableOf({ db, queue }: Parlor, revision: Revision): Promise<Playable> {
  const { key, language, count } = revision;
  return (
    revision.playable ??
    queue("playable", async () => {
      const counted = (await findRevision(db, key))?.playable;
      if (counted) return counted;
      let playable = countPlayable([], language);
      for (let from = 0; from < count; from += ENTRIES_A_READ) {
        const entries = await readEntries(db, key, from, ENTRIES_A_READ);
        playable = countPlayable(entries, language, playable);
        await nextTurn();
      }
      // A database that can't be written to can still be read from.
      await db.commit([setPlayable(key, playable)]).catch(() => undefined);
      return playable;
    })
  );
}
