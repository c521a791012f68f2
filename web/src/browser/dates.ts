import { locale, say } from "../wording";
import { varietyOf } from "./locale";

/** A day where the user is, as YYYY-MM-DD. */
export function localDate(time = new Date()): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** What the clocks show in a zone. Swedish writes it as YYYY-MM-DD hh:mm:ss. */
const clockIn = (timeZone: string, time: number) =>
  new Date(time).toLocaleString("sv", { timeZone }).replace(" ", "T");

export const dateIn = (timeZone: string, time = Date.now()) => clockIn(timeZone, time).slice(0, 10);

function momentOf(clock: string, timeZone: string): string {
  const wanted = Date.parse(`${clock}Z`);
  const corrected = (time: number) => time + wanted - Date.parse(`${clockIn(timeZone, time)}Z`);
  // Twice, since the clocks may change between the first guess and the answer.
  return new Date(corrected(corrected(wanted))).toISOString();
}

export const startOfDay = (date: string, timeZone: string) =>
  momentOf(`${date}T00:00:00`, timeZone);
export const endOfDay = (date: string, timeZone: string) => momentOf(`${date}T23:59:59`, timeZone);

/** Such as "Friday 8 January". */
export const dayInWords = (time: string) =>
  new Date(time).toLocaleDateString(varietyOf(locale), {
    weekday: "long",
    day: "numeric",
    month: "long",
  });

/** Such as "10:45" for today, and with its day for any other. */
export function timeInWords(time: string): string {
  const date = new Date(time);
  const clock = date.toLocaleTimeString(varietyOf(locale), { hour: "numeric", minute: "2-digit" });
  return localDate(date) === localDate()
    ? clock
    : say("dates.day-and-time", { day: dayInWords(time), clock });
}
