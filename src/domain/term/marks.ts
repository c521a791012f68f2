import { DAY_MS, dateOfDay, startOfDay } from "../calendar";
import type { Challenge } from "../challenges/challenge";
import type { Progress } from "../challenges/progress";
import { message } from "../message";
import { isRefusal, type Refusal, refuseField } from "../refusal";

/** How one member did in one challenge. */
export interface Mark extends Pick<Progress, "played" | "won" | "late" | "points"> {
  readonly challengeId: string;
  readonly percent: number;
  /** Whether it is too soon to judge by. */
  readonly pending: boolean;
}

export interface Marking {
  readonly challenge: Challenge;
  /** How many of its puzzles have opened. */
  readonly opened: number;
  readonly isClosed: boolean;
}

function isPending({ challenge, opened, isClosed }: Marking, played: number): boolean {
  if (opened === 0) return true;
  if (isClosed) return false;
  // A daily challenge may never close, and its first puzzle is due when its second opens.
  if (challenge.pace === "daily") return opened === 1 && played === 0;
  return played < (challenge.puzzleCount ?? Infinity);
}

export function markOf(marking: Marking, progress: Progress): Mark {
  const { challenge, opened } = marking;
  const { played, won, late, points, fairWins } = progress;
  // An owner can move a daily challenge's end to before puzzles that have been played.
  const percent = Math.min(100, Math.round((100 * fairWins) / Math.max(1, opened)));
  const pending = isPending(marking, played);
  return { challengeId: challenge.id, played, won, late, points, percent, pending };
}

/** Both ends belong to it. */
export interface TimeRange {
  readonly since: number;
  readonly until: number;
}

/** Each end is a time, or a date that stands for that whole day in the time zone. */
export function parseRange(
  asked: { readonly since?: string; readonly until?: string },
  timeZone: string,
): TimeRange | Refusal {
  const since = asked.since === undefined ? 0 : parseEnd(asked.since, "since", timeZone);
  const until = asked.until === undefined ? Infinity : parseEnd(asked.until, "until", timeZone);
  if (isRefusal(since)) return since;
  return isRefusal(until) ? until : { since, until };
}

const DATE_OR_TIME = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/i;

function parseEnd(text: string, field: keyof TimeRange, timeZone: string): number | Refusal {
  const [, date = "", time] = DATE_OR_TIME.exec(text) ?? [];
  const day = Date.parse(date) / DAY_MS;
  if (Number.isNaN(day + Date.parse(text)) || dateOfDay(day) !== date) {
    return refuseField(`/query/${field}`, message("gradebook.not-a-time", { field }));
  }
  if (time) return Date.parse(text);
  return field === "since" ? startOfDay(timeZone, day) : startOfDay(timeZone, day + 1) - 1;
}
