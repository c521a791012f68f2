import { dateOfDay, dayIn, HOUR_MS, startOfDay } from "../calendar";
import { message } from "../message";
import { type Refusal, refuse } from "../refusal";
import type { Challenge, ChallengeStatus, Clock } from "./challenge";

// What is open when, at each pace.

export const DAILY_GRACE_MS = HOUR_MS;

export const CLOSED = refuse("challenge-closed", message("challenge.closed"));

/** Null unless the challenge is a daily one that ends. */
export function lastDayOf({ pace, firstDay, puzzleCount }: Challenge): number | null {
  return pace === "daily" && puzzleCount !== null ? firstDay + puzzleCount - 1 : null;
}

/** When it is due or when an owner closed it, whichever is first. Infinity if neither. */
function cutOffOf({ closesAt, closedAt }: Challenge): number {
  return Math.min(closesAt ?? Infinity, closedAt ?? Infinity);
}

/** Its cut-off, or when its host moved past the last puzzle. */
export function closingTimeOf(challenge: Challenge): number | null {
  const { called, puzzleCount } = challenge;
  const isOver = called !== null && called.puzzle > (puzzleCount ?? Infinity);
  const time = Math.min(cutOffOf(challenge), isOver ? called.at : Infinity);
  return time === Infinity ? null : time;
}

export function statusOf(challenge: Challenge, { now, timeZone }: Clock): ChallengeStatus {
  const lastDay = lastDayOf(challenge);
  if (now >= (closingTimeOf(challenge) ?? Infinity)) return "closed";
  if (lastDay !== null && dayIn(timeZone, now) > lastDay) return "closed";
  return now < challenge.opensAt ? "scheduled" : "open";
}

/** How many puzzles have opened so far. */
export function openedCount(challenge: Challenge, { now, timeZone }: Clock): number {
  const { pace, opensAt, firstDay, called } = challenge;
  const all = challenge.puzzleCount ?? Infinity;
  if (now < opensAt) return 0;
  if (pace === "own") return all;
  if (pace === "host") return Math.min(called?.puzzle ?? 0, all);
  const lastOpenAt = Math.min(now, cutOffOf(challenge) - 1);
  return Math.min(Math.max(1, dayIn(timeZone, lastOpenAt) - firstDay + 1), all);
}

/** Today's or the host's. */
export function currentPuzzleOf(challenge: Challenge, clock: Clock): number | null {
  const hasOne = challenge.pace !== "own" && statusOf(challenge, clock) === "open";
  return (hasOne && openedCount(challenge, clock)) || null;
}

export function dateOfPuzzle({ pace, firstDay }: Challenge, puzzle: number): string | null {
  return pace === "daily" ? dateOfDay(firstDay + puzzle - 1) : null;
}

export function refuseUnlessOpen(challenge: Challenge, clock: Clock): Refusal | null {
  const status = statusOf(challenge, clock);
  if (status !== "scheduled") return status === "closed" ? CLOSED : null;
  return refuse(
    "challenge-not-open",
    message("challenge.opens-at", { time: new Date(challenge.opensAt).toISOString() }),
  );
}

export function hasHostMovedOn({ pace, called }: Challenge, puzzle: number): boolean {
  return pace === "host" && called?.puzzle !== puzzle;
}

/** Whether a game of this puzzle that ends now is late. `latest` is the latest that its player has begun. */
export function isLate(
  challenge: Challenge,
  puzzle: number,
  latest: number,
  clock: Clock,
): boolean {
  const { pace, firstDay } = challenge;
  if (clock.now > cutOffOf(challenge)) return true;
  if (pace !== "daily") return hasHostMovedOn(challenge, puzzle);
  if (latest > puzzle) return true;
  const endDay = firstDay + puzzle;
  // Nearly every game ends on its own day, which is quicker to see than when that day ends.
  if (dayIn(clock.timeZone, clock.now) < endDay) return false;
  return clock.now >= startOfDay(clock.timeZone, endDay) + DAILY_GRACE_MS;
}

/** The host opens the next puzzle or, after the last, closes the challenge. */
export function callNext(challenge: Challenge, clock: Clock): Challenge | Refusal {
  if (challenge.pace !== "host") {
    return refuse("action-not-allowed", message("challenge.next-needs-host-pace"));
  }
  const called = { puzzle: (challenge.called?.puzzle ?? 0) + 1, at: clock.now };
  return refuseUnlessOpen(challenge, clock) ?? { ...challenge, called };
}
