// A revision is the entries of a word list as one upload gave them. It never changes.
import type { RatedEntry } from "../../domain/entries/entry";
import type { Playable } from "../../domain/entries/playable";
import { deleteSome, type Driver, insertRows, placeholders, type Statement } from "../driver";
import { parseStored } from "../snapshot";

export interface Revision {
  readonly key: string;
  readonly language: string | null;
  readonly count: number;
  readonly categories: readonly string[];
  readonly playable: Playable;
}

export type RevisionRow = Omit<Revision, "categories" | "playable"> & {
  readonly categories: string;
  readonly playable: string;
};

export const REVISION_COLUMNS = `word_list_revisions.id AS "key", language, entry_count AS count,
  categories, playable`;
const ENTRY_COLUMNS = "answer, category, clue, difficulty";
const INSERT_ENTRIES = `INSERT INTO word_list_entries (list_id, position, ${ENTRY_COLUMNS}) VALUES`;

/** What may still need a revision after its list has been replaced or deleted. */
const HOLDERS = [
  "SELECT 1 FROM games WHERE needed_list_id = word_list_revisions.id",
  "SELECT 1 FROM challenges WHERE needed_list_id = word_list_revisions.id",
];

/** A list's first revision has the list's id as its key. A later one adds a dot and a tag. */
export const revisionKeyOf = (listId: string, tag: string) => `${listId}.${tag}`;
export const listIdOf = (key: string) => key.replace(/\..*/, "");

export function parseRevision({ key, language, count, ...stored }: RevisionRow): Revision {
  const categories = parseStored<string[]>(stored.categories);
  const playable = parseStored<Playable>(stored.playable);
  return { key, language, count, categories, playable };
}

export function readEntries(db: Driver, key: string, from: number, limit: number) {
  return db.read<RatedEntry>(
    `SELECT ${ENTRY_COLUMNS} FROM word_list_entries
     WHERE list_id = ? AND position >= ? ORDER BY position LIMIT ?`,
    [key, from, limit],
  );
}

/** The entries at these positions, in the order asked for. */
export async function readEntriesAt(db: Driver, key: string, positions: readonly number[]) {
  const rows = await db.read<RatedEntry & { position: number }>(
    `SELECT position, ${ENTRY_COLUMNS} FROM word_list_entries
     WHERE list_id = ? AND position IN (${placeholders(positions.length)})`,
    [key, ...positions],
  );
  return positions.flatMap((wanted): RatedEntry[] =>
    rows.filter(({ position }) => position === wanted),
  );
}

/** It is hidden until a list points to it. */
export function insertRevision(revision: Revision, now: number): Statement {
  const { key, language, count, categories, playable } = revision;
  return {
    sql: `INSERT INTO word_list_revisions (id, hidden_at, language, entry_count, categories, playable)
          VALUES (?, ?, ?, ?, ?, ?)`,
    params: [key, now, language, count, JSON.stringify(categories), JSON.stringify(playable)],
  };
}

export function insertEntries(
  key: string,
  from: number,
  entries: readonly RatedEntry[],
): Statement[] {
  const rows = entries.map(({ answer, category, clue, difficulty }, index) => {
    return [key, from + index, answer, category, clue, difficulty];
  });
  return insertRows(INSERT_ENTRIES, rows);
}

export function setHidden(key: string, since: number | null): Statement {
  const sql = "UPDATE word_list_revisions SET hidden_at = ? WHERE id = ?";
  return { sql, params: [since, key], guard: "row" };
}

/** Deletes one batch of a hidden revision, and says whether there may be more. */
export async function eraseSome(db: Driver, key: string): Promise<boolean> {
  const isHidden = "id = ? AND hidden_at IS NOT NULL";
  const where = `list_id = ? AND EXISTS (SELECT 1 FROM word_list_revisions WHERE ${isHidden})`;
  if (await deleteSome(db, "word_list_entries", "list_id, position", where, [key, key]))
    return true;
  await db.commit([{ sql: `DELETE FROM word_list_revisions WHERE ${isHidden}`, params: [key] }]);
  return false;
}

export async function purgeRevisions(db: Driver, hiddenBefore: number): Promise<boolean> {
  const isUnneeded = HOLDERS.map((holder) => `NOT EXISTS (${holder})`).join(" AND ");
  const [revision] = await db.read<{ id: string }>(
    `SELECT id FROM word_list_revisions WHERE hidden_at < ? AND ${isUnneeded} LIMIT 1`,
    [hiddenBefore],
  );
  if (revision) await eraseSome(db, revision.id);
  return revision !== undefined;
}
