import { LRUCache } from "lru-cache";
import { type Message, message } from "./message";
import { type Refusal, refuseField } from "./refusal";

export const PERIODS = ["all", "week", "day"] as const;
export type Period = (typeof PERIODS)[number];

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
// Every time zone is a whole number of these from UTC.
const OFFSET_STEP_MS = HOUR_MS / 4;
// The first places to reach a new date are 14 hours ahead of UTC.
const EARLIEST_ZONE_MS = 14 * HOUR_MS;

const dateOf = (time: number) => new Date(time).toISOString().slice(0, 10);

export const UTC = "UTC";

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 64,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "numeric", day: "numeric" }),
});

/** An IANA name, in its usual letter case. `path` names the field it came in. */
export function parseTimeZone(text: string, path: string): string | Refusal {
  const name = text.trim();
  try {
    const known = formats.memo(name).resolvedOptions().timeZone;
    // Intl would turn Asia/Kolkata into its older name, and newer versions take bare offsets.
    if (/^[a-z]/i.test(name)) return known.toLowerCase() === name.toLowerCase() ? known : name;
  } catch {
    // An unknown name is refused below, as an offset is.
  }
  return refuseField(path, message("calendar.unknown-time-zone", { text }));
}

/** The day that it is in a time zone, counted from 1 January 1970. */
export function dayIn(timeZone: string, time: number): number {
  if (timeZone === UTC) return Math.floor(time / DAY_MS);
  const parts = formats.memo(timeZone).formatToParts(time);
  const part = (type: string) => Number(parts.find((one) => one.type === type)?.value);
  return Date.UTC(part("year"), part("month") - 1, part("day")) / DAY_MS;
}

export const dateOfDay = (day: number) => dateOf(day * DAY_MS);

/** When a day begins in a time zone. It is searched for, since clocks can skip midnight itself. */
export function startOfDay(timeZone: string, day: number): number {
  let [before, start] = [(day - 1) * DAY_MS, (day + 1) * DAY_MS];
  while (start - before > OFFSET_STEP_MS) {
    const middle = before + Math.floor((start - before) / OFFSET_STEP_MS / 2) * OFFSET_STEP_MS;
    if (dayIn(timeZone, middle) < day) before = middle;
    else start = middle;
  }
  return start;
}

/** Names the period that holds `time`. Keys of one kind sort by date. */
export function periodKey(period: Period, time: number, timeZone = UTC): string {
  if (period === "all") return period;
  const day = dayIn(timeZone, time);
  const daysSinceMonday = (new Date(day * DAY_MS).getUTCDay() + 6) % 7;
  return `${period}:${dateOfDay(period === "week" ? day - daysSinceMonday : day)}`;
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
  const refusal = (detail: Message) => refuseField("/body/daily", detail);

  if (Number.isNaN(start) || dateOf(start) !== date)
    return refusal(message("daily.not-a-date", { date }));
  if (date > latest) return refusal(message("daily.not-begun", { date, latest }));
  return aYearOn <= now ? refusal(message("daily.too-old")) : null;
}
