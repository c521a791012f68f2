import { isRanked, type Match } from "../../domain/match/match";
import { type Driver, placeholders, type Statement } from "../driver";
import { holdMembership } from "./members";

// A row for each player in a game, by which their games are found.

export function saveSeats(before: Match | null, match: Match): Statement[] {
  const { id, game, status, groupId } = match;
  const ranked = Number(isRanked(match));
  const isAsBefore = before?.status === status && isRanked(before) === isRanked(match);

  return match.seats.flatMap(({ playerId, result }, index): Statement[] => {
    if (playerId === null) return [];
    const earlier = before?.seats[index];
    const params = [status, result, ranked, playerId, id];
    if (earlier?.playerId !== playerId) {
      const sql = `INSERT INTO seats (status, result, ranked, player_id, game_id, game, group_id)
                   VALUES (?, ?, ?, ?, ?, ?, ?)`;
      const seat: Statement = { sql, params: [...params, game, groupId], guard: "player" };
      return groupId === null ? [seat] : [holdMembership(groupId, playerId), seat];
    }
    if (isAsBefore && earlier.result === result) return [];
    const sql = `UPDATE seats SET status = ?, result = ?, ranked = ?
                 WHERE player_id = ? AND game_id = ?`;
    return [{ sql, params }];
  });
}

export function readUnfinishedGames(db: Driver, playerId: string) {
  return db.read<{ id: string; groupId: string | null }>(
    `SELECT game_id AS id, group_id AS "groupId" FROM seats
     WHERE player_id = ? AND status <> 'finished'`,
    [playerId],
  );
}

/** Some of the games that these players have outside any group. */
export async function readUngroupedGameIds(
  db: Driver,
  playerIds: readonly string[],
  limit: number,
) {
  const sql = `SELECT game_id AS id FROM seats
               WHERE group_id IS NULL AND player_id IN (${placeholders(playerIds.length)}) LIMIT ?`;
  return (await db.read<{ id: string }>(sql, [...playerIds, limit])).map(({ id }) => id);
}
