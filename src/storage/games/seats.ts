import { isRanked, type Match } from "../../domain/match/match";
import { peopleIn, playerOnTurn, seatOf } from "../../domain/match/seats";
import { type Driver, placeholders, readByKeys, type Statement } from "../driver";
import { holdMembership } from "../groups/members";

// A row for each player in a game and for its host, by which their games are found.

function changingColumns(match: Match, playerId: string) {
  const seat = match.seats[seatOf(match, playerId)];
  // It is null only while they are playing. For someone who left with no result, it says why they left.
  const result = seat?.result ?? seat?.left ?? null;
  return [match.status, result, Number(isRanked(match)), Number(playerOnTurn(match) === playerId)];
}

export function saveSeats(before: Match | null, match: Match): Statement[] {
  if (match.ownerId === null) return [];
  const { id, game, groupId } = match;
  const [earlier, people] = [before ? peopleIn(before) : [], peopleIn(match)];

  const saved = people.flatMap((playerId): Statement[] => {
    const columns = changingColumns(match, playerId);
    const params = [...columns, playerId, id];
    if (!before || !earlier.includes(playerId)) {
      const sql = `INSERT INTO seats
                     (status, result, ranked, on_turn, player_id, game_id, game, group_id, may_have_named)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`;
      const hasNamed =
        playerId === match.ownerId && match.seats.some(({ name }) => name !== undefined);
      const seat: Statement = {
        sql,
        params: [...params, game, groupId, Number(hasNamed)],
        guard: "player",
      };
      return groupId === null ? [seat] : [holdMembership(groupId, playerId), seat];
    }
    if (changingColumns(before, playerId).every((value, at) => value === columns[at])) return [];
    const sql = `UPDATE seats SET status = ?, result = ?, ranked = ?, on_turn = ?
                 WHERE player_id = ? AND game_id = ?`;
    return [{ sql, params }];
  });
  const gone = earlier.filter((playerId) => !people.includes(playerId));
  return [...saved, ...gone.map((playerId) => deleteSeat(playerId, id))];
}

export function deleteSeat(playerId: string, gameId: string): Statement {
  const sql = "DELETE FROM seats WHERE player_id = ? AND game_id = ?";
  return { sql, params: [playerId, gameId] };
}

/** Those of these players who have a move to make. */
export async function readPlayersOnTurn(db: Driver, playerIds: readonly string[]) {
  const sql = `SELECT id FROM players p
               WHERE EXISTS (SELECT 1 FROM seats WHERE player_id = p.id AND on_turn = 1) AND id IN`;
  const rows = await readByKeys<{ id: string }>(db, { sql, params: [] }, playerIds);
  return new Set(rows.map(({ id }) => id));
}

export function readUnfinishedGames(db: Driver, playerId: string) {
  return db.read<{ id: string; groupId: string | null }>(
    `SELECT game_id AS id, group_id AS "groupId" FROM seats
     WHERE player_id = ? AND status <> 'finished'`,
    [playerId],
  );
}

export function readSeatsOf(db: Driver, playerIds: readonly string[], limit: number) {
  return db.read<{ playerId: string; gameId: string }>(
    `SELECT player_id AS "playerId", game_id AS "gameId" FROM seats
     WHERE player_id IN (${placeholders(playerIds.length)}) LIMIT ?`,
    [...playerIds, limit],
  );
}

/** The games after the id `after` in which this player may have named local seats. */
export async function readGamesNamedBy(db: Driver, playerId: string, after: string, limit: number) {
  const rows = await db.read<{ id: string }>(
    `SELECT game_id AS id FROM seats WHERE player_id = ? AND game_id > ? AND may_have_named = 1
     ORDER BY game_id LIMIT ?`,
    [playerId, after, limit],
  );
  return rows.map(({ id }) => id);
}
