import type { Driver, Statement } from "../driver";
import { createLookup } from "../lookups";
import { deleteReceipts } from "../receipts";
import { eraseListsOf } from "../lists/word-lists";

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly createdAt: number;
  /** The group that made this player, if one did. */
  readonly managedBy: string | null;
}

export const PLAYER_COLUMNS = `p.id, p.name, p.created_at AS "createdAt", p.managed_by AS "managedBy"`;

/** A managed player counts as deleted as soon as their membership is, even if erasing them takes longer. */
export const IS_PRESENT = `(p.managed_by IS NULL OR EXISTS (
  SELECT 1 FROM members m JOIN groups g ON g.id = m.group_id
  WHERE m.group_id = p.managed_by AND m.player_id = p.id AND g.deleted_at IS NULL))`;

const SELECT_PLAYER = `SELECT ${PLAYER_COLUMNS} FROM players p WHERE ${IS_PRESENT}`;

export const findPlayer = createLookup<Player>(`${SELECT_PLAYER} AND p.id IN`, ({ id }) => id);

export async function findPlayerByCode(db: Driver, hash: string): Promise<Player | undefined> {
  return (await db.read<Player>(`${SELECT_PLAYER} AND p.sign_in_hash = ?`, [hash]))[0];
}

const lookUpManaged = createLookup<{ id: string; groupId: string }>(
  `SELECT id, managed_by AS "groupId" FROM players WHERE managed_by IS NOT NULL AND id IN`,
  ({ id }) => id,
);

/** The id of the group that manages a player, also while that player is being erased. */
export async function findManagingGroupId(db: Driver, id: string): Promise<string | null> {
  return (await lookUpManaged(db, id))?.groupId ?? null;
}

export async function readManagedIds(db: Driver, groupId: string, limit: number) {
  const sql = "SELECT id FROM players WHERE managed_by = ? LIMIT ?";
  return (await db.read<{ id: string }>(sql, [groupId, limit])).map(({ id }) => id);
}

export function insertPlayer(
  { id, name, createdAt, managedBy = null }: Omit<Player, "managedBy"> & Partial<Player>,
  signInHash: string | null = null,
): Statement {
  return {
    sql: "INSERT INTO players (id, name, created_at, managed_by, sign_in_hash) VALUES (?, ?, ?, ?, ?)",
    params: [id, name, createdAt, managedBy, signInHash],
  };
}

/** For a player whom a game's code let in. */
export function markGuest(id: string): Statement {
  return { sql: "UPDATE players SET is_guest = 1 WHERE id = ?", params: [id] };
}

export async function isGuest(db: Driver, id: string): Promise<boolean> {
  return (await db.read("SELECT 1 FROM players WHERE id = ? AND is_guest = 1", [id])).length > 0;
}

/** Makes other writes for this player wait, so that the guards after it see what they did. */
export function lockPlayer(id: string): Statement {
  return { sql: "UPDATE players SET name = name WHERE id = ?", params: [id], guard: "player" };
}

export function renamePlayer(id: string, name: string): Statement {
  return { sql: "UPDATE players SET name = ? WHERE id = ?", params: [name, id], guard: "player" };
}

export function setSignInCode(id: string, hash: string): Statement {
  const sql = "UPDATE players SET sign_in_hash = ? WHERE id = ?";
  return { sql, params: [hash, id], guard: "row" };
}

export function stillHasCode(id: string, hash: string): Statement {
  const sql = "SELECT 1 FROM players WHERE id = ? AND sign_in_hash = ?";
  return { sql, params: [id, hash], guard: "credential" };
}

/** A conflict while the player has a seat in play, or a group. Their scores and tokens go by cascade. */
export function erasePlayer(id: string, now: number): Statement[] {
  return [
    {
      sql: "DELETE FROM seats WHERE player_id = ? AND (status = 'finished' OR result IS NOT NULL)",
      params: [id],
    },
    ...eraseListsOf(id, now),
    deleteReceipts(id),
    { sql: "DELETE FROM players WHERE id = ?", params: [id] },
  ];
}
