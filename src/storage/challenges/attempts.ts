import type { Attempt } from "../../domain/challenges/progress";
import type { Result } from "../../domain/games/engine";
import { type Driver, readByKeys, type Statement } from "../driver";
import type { Entrant } from "./progress";

export const LAST_PUZZLE = 2 ** 31 - 1;

interface AttemptRow {
  player_id: string;
  puzzle: number;
  game_id: string;
  timed_from: number;
  is_late: number;
  result: Result | null;
  points: number;
  misses: number;
  hints: number;
  ms: number;
  had_host_moved_on: number;
}

const SELECT_ATTEMPT = `
  SELECT player_id, puzzle, game_id, timed_from, is_late, result, points, misses, hints, ms,
    had_host_moved_on
  FROM challenge_attempts WHERE challenge_id = ? AND puzzle >= ? AND puzzle <= ?`;

function parseAttempt(row: AttemptRow): Attempt {
  const { puzzle, result, points, misses, hints, ms } = row;
  const hadHostMovedOn = row.had_host_moved_on === 1;
  const ending = result && { result, points, misses, hints, ms, hadHostMovedOn };
  return {
    puzzle,
    gameId: row.game_id,
    timedFrom: row.timed_from,
    isLate: row.is_late === 1,
    ending,
  };
}

export async function readAttempts(
  db: Driver,
  { challengeId, playerId }: Entrant,
  from = 1,
  to = LAST_PUZZLE,
) {
  const sql = `${SELECT_ATTEMPT} AND player_id = ? ORDER BY puzzle`;
  return (await db.read<AttemptRow>(sql, [challengeId, from, to, playerId])).map(parseAttempt);
}

/** Gives the attempts of any of these players, in order. */
export async function readAttemptsOfAll(
  db: Driver,
  challengeId: string,
  playerIds: readonly string[],
  { from, to }: { readonly from: number; readonly to: number },
) {
  const query = { sql: `${SELECT_ATTEMPT} AND player_id IN`, params: [challengeId, from, to] };
  const byPlayer = new Map(playerIds.map((id): [string, Attempt[]] => [id, []]));
  for (const row of await readByKeys<AttemptRow>(db, query, playerIds)) {
    byPlayer.get(row.player_id)?.push(parseAttempt(row));
  }
  return (playerId: string) =>
    byPlayer.get(playerId)?.sort((one, other) => one.puzzle - other.puzzle) ?? [];
}

export async function readFinishedPuzzles(
  db: Driver,
  { challengeId, playerId }: Entrant,
  from: number,
  limit: number,
) {
  const rows = await db.read<{ puzzle: number }>(
    `SELECT puzzle FROM challenge_attempts
     WHERE challenge_id = ? AND player_id = ? AND puzzle >= ? AND result IS NOT NULL
     ORDER BY puzzle LIMIT ?`,
    [challengeId, playerId, from, limit],
  );
  return rows.map(({ puzzle }) => puzzle);
}

/** The table's key gives a member only one game of each puzzle, even when requests race. */
export function saveAttempt({ challengeId, playerId }: Entrant, attempt: Attempt): Statement {
  const { puzzle, gameId, timedFrom, isLate, ending } = attempt;
  const key = [challengeId, playerId, puzzle, gameId];
  if (!ending) {
    const sql = `INSERT INTO challenge_attempts (challenge_id, player_id, puzzle, game_id, timed_from, is_late)
                 VALUES (?, ?, ?, ?, ?, ?)`;
    return { sql, params: [...key, timedFrom, Number(isLate)], guard: "row" };
  }
  const { result, points, misses, hints, ms, hadHostMovedOn } = ending;
  return {
    sql: `UPDATE challenge_attempts
          SET is_late = ?, result = ?, points = ?, misses = ?, hints = ?, ms = ?, had_host_moved_on = ?
          WHERE challenge_id = ? AND player_id = ? AND puzzle = ? AND game_id = ?`,
    params: [Number(isLate), result, points, misses, hints, ms, Number(hadHostMovedOn), ...key],
    guard: "row",
  };
}
