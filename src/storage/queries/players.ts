import type { Driver, Statement } from "../driver";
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

export async function findPlayerByToken(
  db: Driver,
  tokenHash: string,
): Promise<Player | undefined> {
  return (await db.read<Player>(`${SELECT_PLAYER} WHERE token_hash = ?`, [tokenHash]))[0];
}

export function insertPlayer({ id, name, createdAt }: Player, tokenHash: string): Statement {
  return {
    sql: "INSERT INTO players (id, name, token_hash, created_at) VALUES (?, ?, ?, ?)",
    params: [id, name, tokenHash, createdAt],
  };
}

export function readUnfinishedGames(db: Driver, playerId: string) {
  return db.read<{ id: string; game: string }>(
    "SELECT game_id AS id, game FROM seats WHERE player_id = ? AND status <> 'finished'",
    [playerId],
  );
}

/** A conflict while the player still has a seat in play. Their scores go by cascade. */
export function erasePlayer(id: string, now: number): Statement[] {
  return [
    {
      sql: "DELETE FROM seats WHERE player_id = ? AND (status = 'finished' OR result IS NOT NULL)",
      params: [id],
    },
    hideListsOf(id, now),
    { sql: "DELETE FROM players WHERE id = ?", params: [id] },
  ];
}
