import type { Driver, Statement } from "./driver";
import { deleteGame, GAME_TABLES } from "./games/delete";

// Each purge deletes one small batch and says whether there may be more, so that moves get a turn.

const ROWS_A_BATCH = 500;
const GAMES_A_BATCH = 100;

export async function deleteSome(
  db: Driver,
  table: string,
  key: string,
  where: string,
  params: Statement["params"],
): Promise<boolean> {
  const some = `SELECT ${key} FROM ${table} WHERE ${where} LIMIT ${ROWS_A_BATCH}`;
  const sql = `DELETE FROM ${table} WHERE (${key}) IN (${some})`;
  return (await db.commit([{ sql, params, guard: "row" }])) === null;
}

export function purgeReceipts(db: Driver, madeBefore: number): Promise<boolean> {
  return deleteSome(db, "receipts", "scope, caller_id, request_key", "created_at < ?", [
    madeBefore,
  ]);
}

const STANDING_KEY = "player_id, group_id, subject, period";

export function purgeStandings(db: Driver, now: number): Promise<boolean> {
  return deleteSome(db, "standings", STANDING_KEY, "expires_at <= ?", [now]);
}

export function purgeStandingsOf(db: Driver, groupId: string, subject: string): Promise<boolean> {
  return deleteSome(db, "standings", STANDING_KEY, "group_id = ? AND subject = ?", [
    groupId,
    subject,
  ]);
}

export async function purgeMembersOf(db: Driver, groupId: string): Promise<boolean> {
  return (
    (await deleteSome(db, "standings", STANDING_KEY, "group_id = ?", [groupId])) ||
    deleteSome(db, "members", "group_id, player_id", "group_id = ?", [groupId])
  );
}

/** Ids sort by age, so only games with ids below `idsBelow` can have been idle long enough. */
export async function purgeIdleGames(
  db: Driver,
  idleSince: number,
  idsBelow: string,
): Promise<boolean> {
  for (const table of GAME_TABLES) {
    const idle = await db.read<{ id: string; version: number }>(
      `SELECT id, version FROM ${table} WHERE tokenless = 1 AND id < ? AND updated_at < ?
       ORDER BY id LIMIT ${GAMES_A_BATCH}`,
      [idsBelow, idleSince],
    );
    if (idle.length === 0) continue;
    await db.commit(idle.flatMap((game) => deleteGame(table, game)));
    return true;
  }
  return false;
}
