import type { Driver, Statement } from "../../driver";

export function queueForPacking(id: string): Statement {
  const sql = "INSERT INTO games_to_pack (id) VALUES (?) ON CONFLICT DO NOTHING";
  return { sql, params: [id] };
}

export function dequeue(id: string): Statement {
  return { sql: "DELETE FROM games_to_pack WHERE id = ?", params: [id] };
}

export async function countQueued(db: Driver): Promise<number> {
  const [row] = await db.read<{ count: number }>("SELECT count(*) AS count FROM games_to_pack");
  return row?.count ?? 0;
}
