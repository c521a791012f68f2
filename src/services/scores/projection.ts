import { expiryOf, periodKey, PERIODS } from "../../domain/calendar";
import { newScores, streakSteps } from "../../domain/match/scores";
import { addToTotals, stepStreak } from "../../storage/queries/scores";
import { addToStanding } from "../../storage/queries/standings";
import type { Projection } from "../games/update";

/** Scoreboards, streaks and leaderboards. */
export const projectScores: Projection = ({ before, change: { match } }) => {
  // In id order, so that two PostgreSQL writes can't wait for each other.
  const scores = newScores(before, match).sort((one, other) =>
    one.playerId < other.playerId ? -1 : 1,
  );
  const standings = scores.flatMap((score) =>
    (score.ranked ? PERIODS : []).map((kind) => {
      const period = periodKey(kind, match.updatedAt);
      const board = { groupId: null, subject: match.game, period };
      return addToStanding(board, score, { expiresAt: expiryOf(period) });
    }),
  );
  const streak = streakSteps(before, match).map((step) => stepStreak(match, step));
  return [...scores.map(addToTotals), ...streak, ...standings];
};
