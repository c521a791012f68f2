import type { Driver, Statement } from "../driver";
import {
  parseRevision,
  type Revision,
  REVISION_COLUMNS,
  type RevisionRow,
  setHidden,
} from "./revisions";

interface Listing {
  readonly id: string;
  readonly ownerId: string;
  readonly name: string;
  readonly createdAt: number;
}

/** A list, with the revision that it points to now. */
export interface WordList extends Listing, Revision {}

const SELECT_LIST = `
  SELECT word_lists.id, owner_id AS "ownerId", name, created_at AS "createdAt", ${REVISION_COLUMNS}
  FROM word_lists JOIN word_list_revisions ON word_list_revisions.id = revision_id`;

const parseList = (row: Listing & RevisionRow): WordList => ({ ...row, ...parseRevision(row) });

export async function findList(db: Driver, id: string): Promise<WordList | undefined> {
  const [row] = await db.read<Listing & RevisionRow>(`${SELECT_LIST} WHERE word_lists.id = ?`, [
    id,
  ]);
  return row && parseList(row);
}

export async function readListsOf(db: Driver, ownerId: string, before: string, limit: number) {
  const sql = `${SELECT_LIST} WHERE owner_id = ? AND word_lists.id < ?
               ORDER BY word_lists.id DESC LIMIT ?`;
  return (await db.read<Listing & RevisionRow>(sql, [ownerId, before, limit])).map(parseList);
}

export async function countListsOf(db: Driver, ownerId: string): Promise<number> {
  const sql = "SELECT list_count FROM players WHERE id = ?";
  return (await db.read<{ list_count: number }>(sql, [ownerId]))[0]?.list_count ?? 0;
}

export function insertList(list: WordList, maxLists: number): Statement[] {
  const { id, ownerId, name, createdAt, key } = list;
  return [
    {
      sql: "UPDATE players SET list_count = list_count WHERE id = ?",
      params: [ownerId],
      guard: "player",
    },
    {
      sql: "UPDATE players SET list_count = list_count + 1 WHERE id = ? AND list_count < ?",
      params: [ownerId, maxLists],
      guard: "list-room",
    },
    setHidden(key, null),
    {
      sql: `INSERT INTO word_lists (id, owner_id, name, created_at, revision_id)
            VALUES (?, ?, ?, ?, ?)`,
      params: [id, ownerId, name, createdAt, key],
    },
  ];
}

/** Points a list, as it was read, to another revision. */
export function reviseList({ id, key }: WordList, newKey: string, now: number): Statement[] {
  return [
    {
      sql: "UPDATE word_lists SET revision_id = ? WHERE id = ? AND revision_id = ?",
      params: [newKey, id, key],
      guard: "row",
    },
    setHidden(newKey, null),
    setHidden(key, now),
  ];
}

export function setListName(id: string, name: string): Statement {
  return { sql: "UPDATE word_lists SET name = ? WHERE id = ?", params: [name, id], guard: "row" };
}

export function eraseList({ id, ownerId, key }: WordList, now: number): Statement[] {
  return [
    { sql: "UPDATE players SET list_count = list_count - 1 WHERE id = ?", params: [ownerId] },
    {
      sql: "DELETE FROM word_lists WHERE id = ? AND revision_id = ?",
      params: [id, key],
      guard: "row",
    },
    setHidden(key, now),
  ];
}

export function eraseListsOf(ownerId: string, now: number): Statement[] {
  return [
    // This locks the lists, so that none gets another revision between the next two statements.
    { sql: "UPDATE word_lists SET name = '' WHERE owner_id = ?", params: [ownerId] },
    {
      sql: `UPDATE word_list_revisions SET hidden_at = ?
            WHERE id IN (SELECT revision_id FROM word_lists WHERE owner_id = ?)`,
      params: [now, ownerId],
    },
    { sql: "DELETE FROM word_lists WHERE owner_id = ?", params: [ownerId] },
  ];
}
