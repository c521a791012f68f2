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
  return { sql, params: [id, kind, hash] };
}

export function deleteJoinCode(targetId: string): Statement {
  return { sql: "DELETE FROM join_codes WHERE target_id = ?", params: [targetId] };
}

export function codeStillLeads(hash: string): Statement {
  return { sql: "SELECT 1 FROM join_codes WHERE hash = ?", params: [hash], guard: "credential" };
}
