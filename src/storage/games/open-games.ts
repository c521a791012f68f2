import type { Driver, Statement } from "../driver";
import { parseSnapshot, type SnapshotRow } from "../snapshot";

export async function findOpenGame(db: Driver, terms: string) {
  const [row] = await db.read<SnapshotRow>(
    "SELECT g.format, g.snapshot FROM open_tables t JOIN games g ON g.id = t.game_id WHERE t.terms = ?",
    [terms],
  );
  return row && parseSnapshot(row);
}

/** A conflict if a game waits on these terms already. */
export function insertOpenGame(terms: string, gameId: string): Statement {
  return { sql: "INSERT INTO open_tables (terms, game_id) VALUES (?, ?)", params: [terms, gameId] };
}

export function deleteOpenGame(gameId: string): Statement {
  return { sql: "DELETE FROM open_tables WHERE game_id = ?", params: [gameId] };
}
