import type { Change, Match, Status } from "../../domain/match/match";
import type { Driver, Statement } from "../driver";
import { type GameRow, parseChange } from "./read";

export interface GameFilter {
  readonly game?: string;
  readonly status?: Status;
  /** For a player's games only. */
  readonly turn?: "mine";
}

const EITHER_TABLE = `LEFT JOIN games g ON g.id = s.game_id
  LEFT JOIN finished_games f ON f.id = s.game_id WHERE coalesce(g.id, f.id) IS NOT NULL`;

// Each picks rows `s` that have a game's id, name and status.
const LISTS = {
  player: `seats s ${EITHER_TABLE} AND s.player_id = ?
           AND NOT EXISTS (SELECT 1 FROM groups WHERE id = s.group_id AND deleted_at IS NOT NULL)`,
  group: `group_games s ${EITHER_TABLE} AND s.group_id = ?`,
};

export interface GameList {
  readonly of: keyof typeof LISTS;
  readonly id: string;
}

/** The games with ids below `before`, newest first. */
export async function readGames(
  db: Driver,
  { of, id }: GameList,
  { game, status, turn }: GameFilter,
  before: string,
  limit: number,
): Promise<Change[]> {
  const conditions = [
    game ? "AND s.game = ?" : "",
    status ? "AND s.status = ?" : "",
    turn ? "AND s.on_turn = 1" : "",
    // This is implied, but the database uses the partial index only if it is written out.
    status && status !== "finished" ? "AND s.status <> 'finished'" : "",
  ];
  const rows = await db.read<GameRow>(
    `SELECT coalesce(g.format, f.format) AS format, g.snapshot, g.events, f.packed FROM ${LISTS[of]}
     AND s.game_id < ? ${conditions.join(" ")} ORDER BY s.game_id DESC LIMIT ?`,
    [id, before, ...[game, status].filter((value) => value !== undefined), limit],
  );
  return rows.map(parseChange);
}

export function saveGroupGame(before: Match | null, match: Match): Statement[] {
  const { groupId, id, game, status } = match;
  if (groupId === null || before?.status === status) return [];
  if (before) {
    const sql = "UPDATE group_games SET status = ? WHERE group_id = ? AND game_id = ?";
    return [{ sql, params: [status, groupId, id] }];
  }
  const sql = "INSERT INTO group_games (group_id, game_id, game, status) VALUES (?, ?, ?, ?)";
  return [{ sql, params: [groupId, id, game, status], guard: "group" }];
}
