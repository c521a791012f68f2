import { isRanked, type Match } from "../../domain/match/match";
import type { Driver, Statement } from "../driver";

// A row for each player in a game, by which their games are found.

export function saveSeats(before: Match | null, match: Match): Statement[] {
  const { id, game, status } = match;
  const ranked = Number(isRanked(match));
  const isAsBefore = before?.status === status && isRanked(before) === isRanked(match);

  return match.seats.flatMap(({ playerId, result }, index): Statement[] => {
    if (playerId === null) return [];
    const earlier = before?.seats[index];
    const params = [status, result, ranked, playerId, id];
    if (earlier?.playerId !== playerId) {
      const sql = `INSERT INTO seats (status, result, ranked, player_id, game_id, game)
                   VALUES (?, ?, ?, ?, ?, ?)`;
      return [{ sql, params: [...params, game], guard: "player" }];
    }
    if (isAsBefore && earlier.result === result) return [];
    const sql = `UPDATE seats SET status = ?, result = ?, ranked = ?
                 WHERE player_id = ? AND game_id = ?`;
    return [{ sql, params }];
  });
}

export function readUnfinishedGames(db: Driver, playerId: string) {
  return db.read<{ id: string; game: string }>(
    "SELECT game_id AS id, game FROM seats WHERE player_id = ? AND status <> 'finished'",
    [playerId],
  );
}
