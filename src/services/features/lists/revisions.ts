import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../../domain/refusal";
import {
  eraseSome,
  insertEntries,
  insertRevision,
  type Revision,
} from "../../../storage/lists/revisions";
import { entriesIn } from "../../../words/import";
import type { Parlor } from "../../core/parlor";

// For the rows, their copy in the database's log, and the games that must go on beside them.
const ROOM_A_BYTE = 3;

const NO_ROOM = refuse("unavailable", message("list.disk-full"));
const NOT_STORED = refuse("conflict", message("list.not-stored"));

/**
 * Writes a revision in batches while it is hidden, and leaves the one last write to `publish`. One
 * that is not published is erased at once, since it may be what has filled the disk.
 */
export async function storeRevision<Published extends { readonly key: string }>(
  { db, now }: Parlor,
  revision: Revision,
  { batches, signal }: { batches: readonly string[]; signal?: AbortSignal },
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
      signal?.throwIfAborted();
    }
    const published = await publish();
    isPublished = !isRefusal(published) && published.key === revision.key;
    return published;
  } finally {
    // If the database is away, the purge finds it later.
    while (!isPublished && (await eraseSome(db, revision.key).catch(() => false)));
  }
}
