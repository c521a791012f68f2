import { type Driver, readByKeys, type Statement } from "../driver";
import { IS_PRESENT, type Player, PLAYER_COLUMNS } from "./players";

export interface Token {
  readonly id: string;
  readonly createdAt: number;
}

export async function findTokenHolder(db: Driver, hash: string) {
  const [holder] = await db.read<Player & { tokenId: string }>(
    `SELECT ${PLAYER_COLUMNS}, t.id AS "tokenId" FROM tokens t JOIN players p ON p.id = t.player_id
     WHERE t.hash = ? AND ${IS_PRESENT}`,
    [hash],
  );
  return holder;
}

export function readTokens(db: Driver, playerId: string, before: string, limit: number) {
  return db.read<Token>(
    `SELECT id, created_at AS "createdAt" FROM tokens
     WHERE player_id = ? AND id < ? ORDER BY id DESC LIMIT ?`,
    [playerId, before, limit],
  );
}

export function insertToken(playerId: string, { id, createdAt }: Token, hash: string): Statement {
  return {
    sql: "INSERT INTO tokens (hash, id, player_id, created_at) VALUES (?, ?, ?, ?)",
    params: [hash, id, playerId, createdAt],
  };
}

export function keepNewestTokens(playerId: string, count: number): Statement {
  return {
    sql: `DELETE FROM tokens WHERE player_id = ? AND id <=
            (SELECT id FROM tokens WHERE player_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?)`,
    params: [playerId, playerId, count],
  };
}

export function deleteToken(playerId: string, id: string): Statement {
  const sql = "DELETE FROM tokens WHERE player_id = ? AND id = ?";
  return { sql, params: [playerId, id], guard: "credential" };
}

export function deleteTokensOf(playerId: string): Statement {
  return { sql: "DELETE FROM tokens WHERE player_id = ?", params: [playerId] };
}

/** A conflict if the player can't sign in any more, and is some group's only owner. */
export function locksNoGroupOut(playerId: string): Statement {
  return {
    sql: `SELECT 1 FROM players p WHERE p.id = ? AND (
            p.sign_in_hash IS NOT NULL
            OR EXISTS (SELECT 1 FROM tokens WHERE player_id = p.id)
            OR NOT EXISTS (
              SELECT 1 FROM members m JOIN groups g ON g.id = m.group_id
              WHERE m.player_id = p.id AND m.role = 'owner' AND g.deleted_at IS NULL AND NOT EXISTS (
                SELECT 1 FROM members o
                WHERE o.group_id = g.id AND o.role = 'owner' AND o.player_id <> p.id)))`,
    params: [playerId],
    guard: "another-owner",
  };
}

/** Those of these tokens that still hold. A token never changes, so each is at version 0. */
export function readTokenVersions(db: Driver, hashes: readonly string[]) {
  const sql = "SELECT hash AS id, 0 AS version FROM tokens WHERE hash IN";
  return readByKeys<{ id: string; version: number }>(db, { sql, params: [] }, hashes);
}
