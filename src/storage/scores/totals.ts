import type { Match, Tally } from "../../domain/match/match";
import type { Score, StreakStep } from "../../domain/match/scores";
import type { Driver, Statement } from "../driver";

export interface Totals extends Tally {
  readonly game: string;
  readonly points: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
}

/** The values of the columns `won`, `lost` and `drawn` for one result. */
export const tallyParams = (result: Score["result"]) =>
  ["won", "lost", "drawn"].map((counted) => Number(result === counted));

/** The SET clause of an upsert that adds the new row's values to those of the existing row. */
export const addUp = (table: string, ...more: string[]) =>
  ["won", "lost", "drawn", "points", ...more]
    .map((column) => `${column} = ${table}.${column} + excluded.${column}`)
    .join(", ");

// Selecting from players skips one who has been deleted.
const ADD_TO_TOTALS = `
  INSERT INTO scores (player_id, game, won, lost, drawn, points, current_streak, best_streak)
  SELECT id, ?, ?, ?, ?, ?, 0, 0 FROM players WHERE id = ?
  ON CONFLICT (player_id, game) DO UPDATE SET ${addUp("scores")}`;

export function addToTotals({ playerId, game, result, points }: Score): Statement {
  return {
    sql: ADD_TO_TOTALS,
    params: [game, ...tallyParams(result), points, playerId],
  };
}

const END_STREAK = "UPDATE scores SET current_streak = 0 WHERE player_id = ? AND game = ?";

const EXTEND_STREAK = `
  UPDATE scores SET current_streak = current_streak + 1,
    best_streak = CASE WHEN current_streak < best_streak THEN best_streak ELSE current_streak + 1 END
  WHERE player_id = ? AND game = ?`;

// Each game is looked at once: the next search begins after settled_game_id.
const END_STREAK_IF_WALKED_AWAY = `
  UPDATE scores SET settled_game_id = ?, current_streak = CASE WHEN EXISTS (
    SELECT 1 FROM seats s
    WHERE s.player_id = scores.player_id AND s.status = 'active' AND s.status <> 'finished'
      AND s.game_id > scores.settled_game_id AND s.game_id < ? AND s.game = scores.game AND s.ranked = 1
  ) THEN 0 ELSE current_streak END
  WHERE player_id = ? AND game = ? AND settled_game_id < ?`;

export function stepStreak({ id, game, ownerId }: Match, step: StreakStep): Statement {
  if (step === "end-if-walked-away") {
    return { sql: END_STREAK_IF_WALKED_AWAY, params: [id, id, ownerId, game, id] };
  }
  return { sql: step === "end" ? END_STREAK : EXTEND_STREAK, params: [ownerId, game] };
}

export function readTotals(db: Driver, playerId: string): Promise<Totals[]> {
  return db.read<Totals>(
    `SELECT game, won, lost, drawn, points,
            current_streak AS "currentStreak", best_streak AS "bestStreak"
     FROM scores WHERE player_id = ?`,
    [playerId],
  );
}
