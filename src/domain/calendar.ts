import { type Refusal, refuseField } from "./refusal";

export const PERIODS = ["all", "week", "day"] as const;
export type Period = (typeof PERIODS)[number];

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
// The first places to reach a new date are 14 hours ahead of UTC.
const EARLIEST_ZONE_MS = 14 * HOUR_MS;

const dateOf = (time: number) => new Date(time).toISOString().slice(0, 10);

/** Names the period that holds `time`, in UTC. Keys of one kind sort by date. */
export function periodKey(period: Period, time: number): string {
  if (period === "all") return period;
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return `${period}:${dateOf(period === "week" ? time - daysSinceMonday * DAY_MS : time)}`;
}

/** When a period's standings can go: a day after it ends in UTC, by when it has ended everywhere. */
export function expiryOf(key: string): number | null {
  const [period, start] = key.split(":");
  return start === undefined ? null : Date.parse(start) + (period === "week" ? 8 : 2) * DAY_MS;
}

export function refuseDailyDate(date: string, now: number): Refusal | null {
  const start = Date.parse(date);
  const latest = dateOf(now + EARLIEST_ZONE_MS);
  const aYearOn = new Date(start).setUTCFullYear(new Date(start).getUTCFullYear() + 1);
  const refusal = (detail: string) => refuseField("/body/daily", detail);

  if (Number.isNaN(start) || dateOf(start) !== date) return refusal(`${date} is not a date.`);
  if (date > latest) return refusal(`${date} has not begun anywhere yet. The latest is ${latest}.`);
  return aYearOn <= now ? refusal("A daily puzzle must be less than a year old.") : null;
}
