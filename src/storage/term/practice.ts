import { deleteSome, type Driver, type Statement } from "../driver";

export async function findPracticeGameId(db: Driver, groupId: string, playerId: string) {
  const sql = "SELECT game_id AS id FROM practice_games WHERE group_id = ? AND player_id = ?";
  return (await db.read<{ id: string }>(sql, [groupId, playerId])).at(0)?.id;
}

/** Its key is why a member has one game of practice at a time, however many calls race. */
export function insertPracticeGame(groupId: string, playerId: string, gameId: string): Statement {
  const sql = "INSERT INTO practice_games (group_id, player_id, game_id) VALUES (?, ?, ?)";
  return { sql, params: [groupId, playerId, gameId], guard: "row" };
}

export function deletePracticeGame(groupId: string | null, playerId: string | null): Statement {
  const sql = "DELETE FROM practice_games WHERE group_id = ? AND player_id = ?";
  return { sql, params: [groupId, playerId] };
}

export function purgePracticeOf(db: Driver, groupId: string): Promise<boolean> {
  return deleteSome(db, "practice_games", "group_id, player_id", "group_id = ?", [groupId]);
}
