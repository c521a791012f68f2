import type { Driver, Statement } from "../driver";
import { deleteReceipts } from "./receipts";
import { hideListsOf } from "./word-lists";

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly createdAt: number;
}

const SELECT_PLAYER = `SELECT id, name, created_at AS "createdAt" FROM players`;

export async function findPlayer(db: Driver, id: string): Promise<Player | undefined> {
  return (await db.read<Player>(`${SELECT_PLAYER} WHERE id = ?`, [id]))[0];
}

export async function findPlayerByToken(db: Driver, hash: string): Promise<Player | undefined> {
  const sql = `${SELECT_PLAYER} WHERE id = (SELECT player_id FROM tokens WHERE hash = ?)`;
  return (await db.read<Player>(sql, [hash]))[0];
}

export function insertPlayer({ id, name, createdAt }: Player): Statement {
  return {
    sql: "INSERT INTO players (id, name, created_at) VALUES (?, ?, ?)",
    params: [id, name, createdAt],
  };
}

/** A conflict while the player still has a seat in play. Their scores go by cascade. */
export function erasePlayer(id: string, now: number): Statement[] {
  return [
    {
      sql: "DELETE FROM seats WHERE player_id = ? AND (status = 'finished' OR result IS NOT NULL)",
      params: [id],
    },
    hideListsOf(id, now),
    deleteReceipts(id),
    { sql: "DELETE FROM players WHERE id = ?", params: [id] },
  ];
}
