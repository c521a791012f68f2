import type { Driver, Statement } from "./driver";

/** What a join code leads to. */
export interface JoinTarget {
  readonly kind: "group" | "game";
  readonly id: string;
}

export async function findJoinTarget(db: Driver, hash: string, now: number) {
  const [target] = await db.read<JoinTarget>(
    `SELECT c.kind, c.target_id AS id FROM join_codes c LEFT JOIN groups g ON g.id = c.target_id
     WHERE c.hash = ? AND (c.kind = 'game' OR g.join_expires_at > ?)`,
    [hash, now],
  );
  return target;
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

/** Games that a migration marked as due a code. No real hash sorts as low as their marks. */
export async function readGamesAwaitingCodes(db: Driver, limit: number): Promise<string[]> {
  const sql = "SELECT target_id AS id FROM join_codes WHERE hash < '-' LIMIT ?";
  return (await db.read<{ id: string }>(sql, [limit])).map(({ id }) => id);
}

export function setJoinCode(targetId: string, hash: string): Statement {
  return { sql: "UPDATE join_codes SET hash = ? WHERE target_id = ?", params: [hash, targetId] };
}
