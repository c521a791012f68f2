import type { Result } from "../games/engine";
import { engineNamed } from "../games/registry";
import { isRanked, type Match } from "./match";
import { sceneOf } from "./scene";

export interface Score {
  readonly playerId: string;
  readonly game: string;
  readonly result: Result;
  /** Whether it counts on a leaderboard and in the streak. */
  readonly ranked: boolean;
  readonly points: number;
}

/** `end-if-walked-away` ends the streak if an earlier ranked game is unfinished and hasn't yet done so. */
export type StreakStep = "extend" | "end" | "end-if-walked-away";

/** The results that a change gives to players. A seat gets its result once, so it is scored once. */
export function newScores(before: Match | null, after: Match): Score[] {
  if (!after.policy.scored) return [];
  return after.seats.flatMap(({ playerId, result }, seat) => {
    if (playerId === null || result === null || before?.seats[seat]?.result) return [];
    const points = isRanked(after) ? pointsOf(after, seat) : 0;
    // A hint takes a win off the leaderboard, but can't erase a loss.
    const ranked = isRanked(after) || (after.policy.ranked && result === "lost");
    return [{ playerId, game: after.game, result, ranked, points }];
  });
}

export function pointsOf(match: Match, seat: number): number {
  return engineNamed(match.game).points(sceneOf(match), seat);
}

/** What a change does to its player's streak, in order. A ranked game has one player, its owner. */
export function streakSteps(before: Match | null, after: Match): StreakStep[] {
  if (before && isRanked(before) && !isRanked(after)) return ["end"];
  const [score] = after.policy.ranked ? newScores(before, after) : [];
  if (!score) return [];
  if (!score.ranked) return ["end-if-walked-away"];
  return ["end-if-walked-away", score.result === "won" ? "extend" : "end"];
}
