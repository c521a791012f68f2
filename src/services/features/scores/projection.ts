import { expiryOf, periodKey, PERIODS, UTC } from "../../../domain/calendar";
import type { Match } from "../../../domain/match/match";
import { newScores, type Score, streakSteps } from "../../../domain/match/scores";
import type { Statement } from "../../../storage/driver";
import { findGroup } from "../../../storage/groups/groups";
import { addToTotals, stepStreak } from "../../../storage/scores/totals";
import { addToStanding } from "../../../storage/scores/standings";
import type { Projection } from "../../core/parlor";

export const projectScoreboards: Projection = ({ before, change: { match } }) => [
  // In id order, so that two PostgreSQL writes can't wait for each other.
  ...newScores(before, match)
    .sort((one, other) => (one.playerId < other.playerId ? -1 : 1))
    .map(addToTotals),
  ...streakSteps(before, match).map((step) => stepStreak(match, step)),
];

export const projectLeaderboards: Projection = ({ before, change: { match } }, { db }) => {
  const score = match.policy.ranked && newScores(before, match).find(({ ranked }) => ranked);
  if (!score) return [];
  if (match.groupId === null) return addToPeriods(match, score, UTC);
  return findGroup(db, match.groupId).then((group) =>
    group ? addToPeriods(match, score, group.timeZone) : [],
  );
};

function addToPeriods(
  { groupId, game, updatedAt }: Match,
  score: Score,
  timeZone: string,
): Statement[] {
  return PERIODS.map((kind) => {
    const period = periodKey(kind, updatedAt, timeZone);
    return addToStanding({ groupId, subject: game, period }, score, {
      expiresAt: expiryOf(period),
    });
  });
}
