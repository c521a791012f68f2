import type { Statement } from "../driver";

export interface Token {
  readonly id: string;
  readonly createdAt: number;
}

export function insertToken(playerId: string, { id, createdAt }: Token, hash: string): Statement {
  return {
    sql: "INSERT INTO tokens (hash, id, player_id, created_at) VALUES (?, ?, ?, ?)",
    params: [hash, id, playerId, createdAt],
  };
}
