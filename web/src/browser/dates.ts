import { say } from "../wording";

/** A day where the user is, as YYYY-MM-DD. */
export function localDate(time = new Date()): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const startOfDay = (date: string) => new Date(`${date}T00:00:00`).toISOString();
export const endOfDay = (date: string) => new Date(`${date}T23:59:59`).toISOString();

/** Such as "Friday 8 January". */
export const dayInWords = (time: string) =>
  new Date(time).toLocaleDateString(undefined, { weekday: "long", day: "numeric", month: "long" });

/** Such as "10:45" for today, and with its day for any other. */
export function timeInWords(time: string): string {
  const date = new Date(time);
  const clock = date.toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
  return localDate(date) === localDate()
    ? clock
    : say("dates.day-and-time", { day: dayInWords(time), clock });
}
