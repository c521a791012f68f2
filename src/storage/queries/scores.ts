import type { Tally } from "../../domain/match/match";
import type { Score } from "../../domain/match/scores";
import type { Driver, Statement } from "../driver";

export interface Totals extends Tally {
  readonly game: string;
  readonly points: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
}

export interface Standing extends Tally {
  readonly playerId: string;
  readonly name: string;
  readonly points: number;
}

const addUp = (table: string) =>
  ["won", "lost", "drawn", "points"]
    .map((column) => `${column} = ${table}.${column} + excluded.${column}`)
    .join(", ");

// Selecting from players skips one who has been deleted.
const addToTotals = (streaks: string) => `
  INSERT INTO scores (player_id, game, won, lost, drawn, points, current_streak, best_streak)
  SELECT id, ?, ?, ?, ?, ?, ?, ? FROM players WHERE id = ?
  ON CONFLICT (player_id, game) DO UPDATE SET ${addUp("scores")}${streaks}`;

const ADD_UNRANKED = addToTotals("");
const ADD_AND_END_STREAK = addToTotals(", current_streak = 0");
const ADD_AND_EXTEND_STREAK = addToTotals(`,
  current_streak = scores.current_streak + 1,
  best_streak = CASE WHEN scores.current_streak < scores.best_streak
    THEN scores.best_streak ELSE scores.current_streak + 1 END`);

const ADD_TO_STANDING = `
  INSERT INTO standings (player_id, game, won, lost, drawn, points, period)
  SELECT id, ?, ?, ?, ?, ?, ? FROM players WHERE id = ?
  ON CONFLICT (player_id, game, period) DO UPDATE SET ${addUp("standings")}`;

/** Players are touched in id order, so that two PostgreSQL writes can't wait for each other. */
export function addScores(scores: readonly Score[], periods: readonly string[]): Statement[] {
  return scores
    .toSorted((one, other) => (one.playerId < other.playerId ? -1 : 1))
    .flatMap(({ playerId, game, result, ranked, points }) => {
      const tally = ["won", "lost", "drawn"].map((counted) => Number(result === counted));
      const streak = Number(ranked && result === "won");
      const rankedSql = streak ? ADD_AND_EXTEND_STREAK : ADD_AND_END_STREAK;
      return [
        {
          sql: ranked ? rankedSql : ADD_UNRANKED,
          params: [game, ...tally, points, streak, streak, playerId],
        },
        ...(ranked ? periods : []).map((period) => ({
          sql: ADD_TO_STANDING,
          params: [game, ...tally, points, period, playerId],
        })),
      ];
    });
}

export function readTotals(db: Driver, playerId: string): Promise<Totals[]> {
  return db.read<Totals>(
    `SELECT game, won, lost, drawn, points,
            current_streak AS "currentStreak", best_streak AS "bestStreak"
     FROM scores WHERE player_id = ?`,
    [playerId],
  );
}

/** One page, read straight off the index: those who come after the standing `below`. */
export function readStandings(
  db: Driver,
  game: string,
  period: string,
  below: Pick<Standing, "points" | "playerId">,
  limit: number,
): Promise<Standing[]> {
  return db.read<Standing>(
    `SELECT s.player_id AS "playerId", p.name, s.points, s.won, s.lost, s.drawn
     FROM standings s JOIN players p ON p.id = s.player_id
     WHERE s.game = ? AND s.period = ? AND (s.points, s.player_id) < (?, ?)
     ORDER BY s.points DESC, s.player_id DESC LIMIT ?`,
    [game, period, below.points, below.playerId, limit],
  );
}
