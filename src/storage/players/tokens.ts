import { type Driver, readByKeys, type Statement } from "../driver";
import { createLookup } from "../lookups";
import { IS_PRESENT, type Player, PLAYER_COLUMNS } from "./players";

export interface Token {
  readonly id: string;
  readonly createdAt: number;
}

export const findTokenHolder = createLookup<Player & { tokenId: string; tokenHash: string }>(
  `SELECT ${PLAYER_COLUMNS}, t.id AS "tokenId", t.hash AS "tokenHash"
   FROM tokens t JOIN players p ON p.id = t.player_id WHERE ${IS_PRESENT} AND t.hash IN`,
  ({ tokenHash }) => tokenHash,
);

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

/** Those of these tokens that have not been revoked. A token never changes, so each is at version 0. */
export function readTokenVersions(db: Driver, hashes: readonly string[]) {
  const sql = "SELECT hash AS id, 0 AS version FROM tokens WHERE hash IN";
  return readByKeys<{ id: string; version: number }>(db, { sql, params: [] }, hashes);
}
