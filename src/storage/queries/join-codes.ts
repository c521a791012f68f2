import type { Driver, Statement } from "../driver";

/** What a join code leads to. */
export interface JoinTarget {
  readonly kind: "group" | "game";
  readonly id: string;
}

export async function findJoinTarget(db: Driver, hash: string): Promise<JoinTarget | undefined> {
  const sql = "SELECT kind, target_id AS id FROM join_codes WHERE hash = ?";
  return (await db.read<JoinTarget>(sql, [hash]))[0];
}

export function insertJoinCode({ kind, id }: JoinTarget, hash: string): Statement {
  const sql = "INSERT INTO join_codes (target_id, kind, hash) VALUES (?, ?, ?)";
  return { sql, params: [id, kind, hash], lock: id };
}

export function deleteJoinCode(targetId: string): Statement {
  return { sql: "DELETE FROM join_codes WHERE target_id = ?", params: [targetId], lock: targetId };
}

export function codeStillLeads(hash: string): Statement {
  return { sql: "SELECT 1 FROM join_codes WHERE hash = ?", params: [hash], guard: "credential" };
}

/** Games that were stored waiting before there were codes. No real hash sorts as low as their marks. */
export async function readGamesAwaitingCodes(db: Driver, limit: number): Promise<string[]> {
  const sql = "SELECT target_id AS id FROM join_codes WHERE hash < '-' LIMIT ?";
  return (await db.read<{ id: string }>(sql, [limit])).map(({ id }) => id);
}

export function setJoinCode(targetId: string, hash: string): Statement {
  return { sql: "UPDATE join_codes SET hash = ? WHERE target_id = ?", params: [hash, targetId] };
}
