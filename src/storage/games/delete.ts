import type { Match } from "../../domain/match/match";
import { peopleIn } from "../../domain/match/seats";
import type { Driver, Statement } from "../driver";
import { dequeue } from "./finished/queue";
import { deleteJoinCode } from "../join-codes";
import { deleteOpenGame } from "./open-games";
import { deleteReceipts } from "../receipts";
import { deleteSeat } from "./seats";

const GAME_TABLES = ["games", "finished_games"] as const;
type GameTable = (typeof GAME_TABLES)[number];

type Version = Pick<Match, "id" | "version">;

/** A conflict if the game has changed since it was read. */
function deleteRow(table: GameTable, { id, version }: Version): Statement {
  const sql = `DELETE FROM ${table} WHERE id = ? AND version = ?`;
  return { sql, params: [id, version], guard: "game-version" };
}

export function deleteEvents(id: string): Statement {
  return { sql: "DELETE FROM game_events WHERE game_id = ?", params: [id] };
}

/** Deletes a game's events, its receipts and its place in the packer's queue. */
function deleteDependents(id: string): Statement[] {
  return [deleteEvents(id), deleteReceipts(id), dequeue(id)];
}

/** Deletes a game's row and those that depend on it, unless it has changed since it was read. */
function deleteGame(table: GameTable, game: Version): Statement[] {
  return [deleteRow(table, game), ...deleteDependents(game.id)];
}

// Nobody can move in a finished game, but it may be in either table, or on its way to the second.
function deleteFinishedGame(id: string): Statement[] {
  return [
    ...GAME_TABLES.map((table) => ({ sql: `DELETE FROM ${table} WHERE id = ?`, params: [id] })),
    ...deleteDependents(id),
  ];
}

/** Deletes a game that has players, with all that is kept about it. */
export function eraseGame(match: Match): Statement[] {
  const { id, game, groupId, ownerId, options } = match;
  return [
    ...(match.status === "finished" ? deleteFinishedGame(id) : deleteGame("games", match)),
    deleteJoinCode(id),
    deleteOpenGame(id),
    ...peopleIn(match).map((playerId) => deleteSeat(playerId, id)),
    { sql: "DELETE FROM group_games WHERE group_id = ? AND game_id = ?", params: [groupId, id] },
    {
      sql: "DELETE FROM daily_games WHERE player_id = ? AND game = ? AND date = ? AND game_id = ?",
      params: [ownerId, game, options.daily ?? null, id],
    },
  ];
}

const GAMES_A_BATCH = 100;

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
