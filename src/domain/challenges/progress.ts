import { dayIn } from "../calendar";
import type { Result } from "../games/engine";
import { pick, type Random } from "../random";
import { message } from "../message";
import { type Refusal, refuse, refuseField } from "../refusal";
import type { Challenge, Clock } from "./challenge";
import {
  currentPuzzleOf,
  DAILY_GRACE_MS,
  hasHostMovedOn,
  isLate,
  openedCount,
  refuseUnlessOpen,
  statusOf,
} from "./schedule";

// One member's progress in a challenge.

export interface Progress {
  /** Rises with each write, and is 0 before the first. */
  readonly version: number;
  readonly begun: number;
  readonly played: number;
  readonly won: number;
  /** The wins that were neither late nor hinted. */
  readonly fairWins: number;
  /** The finished games that were late. */
  readonly late: number;
  readonly points: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The puzzle whose win the streak ends with. */
  readonly streakPuzzle: number;
  /** At their own pace the puzzle begun last, and otherwise the highest. */
  readonly latestPuzzle: number;
  readonly isComplete: boolean;
  /** False while the player is out of the group or off the challenge, and so out of its figures. */
  readonly isCounted: boolean;
}

/** How a game came out. */
export interface Ending {
  readonly result: Result;
  readonly points: number;
  readonly misses: number;
  readonly hints: number;
}

/** A member's only attempt at a puzzle. */
export interface Attempt {
  readonly puzzle: number;
  readonly gameId: string;
  readonly timedFrom: number;
  readonly isLate: boolean;
  readonly ending: (Ending & { readonly ms: number; readonly hadHostMovedOn: boolean }) | null;
}

export interface Advance {
  readonly progress: Progress;
  readonly attempt: Attempt;
}

// prettier-ignore
export const NO_PROGRESS: Progress = {
  version: 0, begun: 0, played: 0, won: 0, points: 0, streak: 0, bestStreak: 0, streakPuzzle: 0,
  fairWins: 0, late: 0, latestPuzzle: 0, isComplete: false, isCounted: true,
};

const COMPLETE = refuse("challenge-complete", message("challenge.complete"));

/** The puzzle that `play` gives, begun or not. "any" is one that they haven't had: see `pickUnplayed`. */
export function puzzleToPlay(
  challenge: Challenge,
  { begun, played, latestPuzzle }: Progress,
  asked: number | undefined,
  clock: Clock,
): number | "any" | Refusal {
  const { pace, puzzleCount, shuffle } = challenge;
  if (asked !== undefined && pace !== "daily") {
    return refuseField("/body/puzzle", message("challenge.puzzle-choice-needs-daily"));
  }
  if (pace === "own" && begun > played) return latestPuzzle;
  const refusal = refuseUnlessOpen(challenge, clock);
  if (refusal) return refusal;
  if (pace === "own") {
    if (begun === puzzleCount) return COMPLETE;
    return shuffle ? "any" : begun + 1;
  }

  const current = currentPuzzleOf(challenge, clock);
  if (current === null) return refuse("challenge-not-open", message("challenge.waiting-for-host"));
  if (asked === undefined || asked <= current) return asked ?? current;
  return refuse("challenge-not-open", message("challenge.puzzle-not-open", { asked, current }));
}

export function pickUnplayed(
  { puzzleCount }: Challenge,
  had: readonly number[],
  random: Random,
): number | Refusal {
  const all = Array.from({ length: puzzleCount ?? 0 }, (_, index) => index + 1);
  const taken = new Set(had);
  const left = all.filter((puzzle) => !taken.has(puzzle));
  return left.length > 0 ? pick(left, random) : COMPLETE;
}

export function begin(
  challenge: Challenge,
  progress: Progress,
  puzzle: number,
  gameId: string,
  clock: Clock,
): Advance {
  const { pace, called } = challenge;
  const latestPuzzle = pace === "own" ? puzzle : Math.max(puzzle, progress.latestPuzzle);
  return {
    progress: {
      ...progress,
      version: progress.version + 1,
      begun: progress.begun + 1,
      latestPuzzle,
    },
    attempt: {
      puzzle,
      gameId,
      timedFrom: called?.at ?? clock.now,
      isLate: pace === "daily" && puzzle !== currentPuzzleOf(challenge, clock),
      ending: null,
    },
  };
}

export function finish(
  challenge: Challenge,
  { progress, attempt }: Advance,
  ending: Ending,
  clock: Clock,
): Advance {
  const late = attempt.isLate || isLate(challenge, attempt.puzzle, progress.latestPuzzle, clock);
  const points = late || ending.hints > 0 ? 0 : pointsFor(ending);
  const hadHostMovedOn = hasHostMovedOn(challenge, attempt.puzzle);
  const ms = Math.max(0, clock.now - attempt.timedFrom);
  const ended = { ...attempt, isLate: late, ending: { ...ending, points, ms, hadHostMovedOn } };

  const played = progress.played + 1;
  const { streak, streakPuzzle } = streakAfter(challenge, progress, ended);
  return {
    progress: {
      ...progress,
      version: progress.version + 1,
      played,
      won: progress.won + Number(countsAsWin(ended)),
      fairWins: progress.fairWins + Number(isFairWin(ended)),
      late: progress.late + Number(late),
      points: progress.points + points,
      streak,
      bestStreak: Math.max(streak, progress.bestStreak),
      streakPuzzle,
      isComplete: played === challenge.puzzleCount,
    },
    attempt: ended,
  };
}

/** A wheel puzzle can be solved with no money won, which must not be marked like a missed one. */
function pointsFor({ result, points }: Ending): number {
  return result === "won" ? Math.max(1, points) : points;
}

/** Once the host has moved on, the answer is on the screen, so a win counts in no total. */
export function countsAsWin({ ending }: Attempt): boolean {
  return ending?.result === "won" && !ending.hadHostMovedOn;
}

/**
 * The puzzles from `from` on that a member has finished, if their totals are enough to tell, and
 * otherwise null. They are enough in the common case of a member who has just ended today's game.
 */
export function finishedFrom(
  { pace }: Challenge,
  progress: Progress,
  from: number,
): number[] | null {
  const { begun, played, latestPuzzle } = progress;
  if (pace === "own" || from < latestPuzzle) return null;
  if (from > latestPuzzle) return [];
  return begun === played ? [latestPuzzle] : null;
}

function isFairWin({ isLate, ending }: Attempt): boolean {
  return !isLate && ending?.result === "won" && ending.hints === 0;
}

function streakAfter({ pace }: Challenge, progress: Progress, attempt: Attempt) {
  const { streak, streakPuzzle } = progress;
  // Playing a past day's puzzle doesn't change a streak. Only a missed day ends one.
  if (pace === "daily" && attempt.isLate) return { streak, streakPuzzle };
  if (!isFairWin(attempt)) return { streak: 0, streakPuzzle };
  const followsOn = pace !== "daily" || streakPuzzle === attempt.puzzle - 1;
  return { streak: followsOn ? streak + 1 : 1, streakPuzzle: attempt.puzzle };
}

/** The streak as it stands. A missed day ends one with no write, so it is worked out on reading. */
export function currentStreakOf(challenge: Challenge, progress: Progress, clock: Clock): number {
  const { streak, streakPuzzle, latestPuzzle, begun, played } = progress;
  if (challenge.pace !== "daily" || streak === 0) return streak;
  const isClosed = statusOf(challenge, clock) === "closed";
  const lastDue = openedCount(challenge, clock) - (isClosed ? 0 : 1);
  if (streakPuzzle >= lastDue) return streak;

  const isInGrace =
    dayIn(clock.timeZone, clock.now - DAILY_GRACE_MS) < challenge.firstDay + lastDue;
  const canStillWin = isInGrace && latestPuzzle === lastDue && begun > played;
  return canStillWin && streakPuzzle === lastDue - 1 ? streak : 0;
}

/** What a finished attempt adds to the tiebreak of the standings, in which more is better. */
export function tiebreakOf({ pace }: Challenge, attempt: Attempt): number {
  return pace === "host" && isFairWin(attempt) ? 0 - (attempt.ending?.ms ?? 0) : 0;
}
