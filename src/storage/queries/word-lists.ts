import type { RatedEntry } from "../../domain/entries/entry";
import { type Driver, placeholders, type Statement } from "../driver";
import { parseStored } from "../snapshot";

export interface WordList {
  readonly id: string;
  readonly name: string;
  readonly language: string | null;
  readonly count: number;
  readonly categories: readonly string[];
}

export interface OwnedWordList extends WordList {
  readonly ownerId: string;
}

type ListRow = Omit<OwnedWordList, "categories"> & { readonly categories: string };

const SELECT_LIST = `
  SELECT id, owner_id AS "ownerId", name, language, entry_count AS count, categories FROM word_lists`;
const HIDE = "UPDATE word_lists SET owner_id = NULL, name = '', hidden_at = ?";
const ENTRY_COLUMNS = "answer, category, clue, difficulty";
const INSERT_ENTRIES = `INSERT INTO word_list_entries (list_id, position, ${ENTRY_COLUMNS}) VALUES`;
const ENTRY_VALUES = "(?, ?, ?, ?, ?, ?)";
const ENTRIES_A_STATEMENT = 100;
const INSERT_ONE_ENTRY = `${INSERT_ENTRIES} ${ENTRY_VALUES}`;
const INSERT_MANY_ENTRIES = `${INSERT_ENTRIES} ${placeholders(ENTRIES_A_STATEMENT, ENTRY_VALUES)}`;

const parseList = (row: ListRow): OwnedWordList => ({
  ...row,
  categories: parseStored<string[]>(row.categories),
});

export async function findList(db: Driver, id: string): Promise<OwnedWordList | undefined> {
  const [row] = await db.read<ListRow>(`${SELECT_LIST} WHERE id = ? AND owner_id IS NOT NULL`, [
    id,
  ]);
  return row && parseList(row);
}

export async function readListsOf(db: Driver, ownerId: string, before: string, limit: number) {
  const sql = `${SELECT_LIST} WHERE owner_id = ? AND id < ? ORDER BY id DESC LIMIT ?`;
  return (await db.read<ListRow>(sql, [ownerId, before, limit])).map(parseList);
}

export async function countListsOf(db: Driver, ownerId: string): Promise<number> {
  const sql = "SELECT list_count FROM players WHERE id = ?";
  return (await db.read<{ list_count: number }>(sql, [ownerId]))[0]?.list_count ?? 0;
}

export function readEntries(db: Driver, listId: string, from: number, limit: number) {
  return db.read<RatedEntry>(
    `SELECT ${ENTRY_COLUMNS} FROM word_list_entries
     WHERE list_id = ? AND position >= ? ORDER BY position LIMIT ?`,
    [listId, from, limit],
  );
}

/** The entries at these positions, in the order asked for. */
export async function readEntriesAt(db: Driver, listId: string, positions: readonly number[]) {
  const rows = await db.read<RatedEntry & { position: number }>(
    `SELECT position, ${ENTRY_COLUMNS} FROM word_list_entries
     WHERE list_id = ? AND position IN (${placeholders(positions.length)})`,
    [listId, ...positions],
  );
  return positions.flatMap((wanted): RatedEntry[] =>
    rows.filter(({ position }) => position === wanted),
  );
}

export function insertHiddenList(list: WordList, now: number): Statement {
  return {
    sql: `INSERT INTO word_lists (id, hidden_at, name, language, entry_count, categories)
          VALUES (?, ?, '', ?, ?, ?)`,
    params: [list.id, now, list.language, list.count, JSON.stringify(list.categories)],
  };
}

/** Uses two shapes of statement only, since a database keeps each shape prepared. */
export function insertEntries(
  listId: string,
  from: number,
  entries: readonly RatedEntry[],
): Statement[] {
  const rows = entries.map(({ answer, category, clue, difficulty }, index) => {
    return [listId, from + index, answer, category, clue, difficulty];
  });
  const statements: Statement[] = [];
  while (rows.length >= ENTRIES_A_STATEMENT) {
    statements.push({
      sql: INSERT_MANY_ENTRIES,
      params: rows.splice(0, ENTRIES_A_STATEMENT).flat(),
    });
  }
  return [...statements, ...rows.map((params) => ({ sql: INSERT_ONE_ENTRY, params }))];
}

/** A conflict if the owner already has `maxLists`. */
export function publishList({ id, name, ownerId }: OwnedWordList, maxLists: number): Statement[] {
  return [
    {
      sql: "UPDATE players SET list_count = list_count + 1 WHERE id = ? AND list_count < ?",
      params: [ownerId, maxLists],
      guard: "list-room",
    },
    {
      sql: "UPDATE word_lists SET owner_id = ?, name = ?, hidden_at = NULL WHERE id = ?",
      params: [ownerId, name, id],
      guard: "row",
    },
  ];
}

export function hideList({ id, ownerId }: OwnedWordList, now: number): Statement[] {
  return [
    { sql: `${HIDE} WHERE id = ? AND owner_id = ?`, params: [now, id, ownerId], guard: "row" },
    { sql: "UPDATE players SET list_count = list_count - 1 WHERE id = ?", params: [ownerId] },
  ];
}

export function hideListsOf(ownerId: string, now: number): Statement {
  return { sql: `${HIDE} WHERE owner_id = ?`, params: [now, ownerId] };
}
