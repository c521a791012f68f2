import { DAY_MS } from "../calendar";
import { pick, type Random } from "../random";
import { visit, type Work } from "../work";
import type { Entry } from "./entry";
import type { WordPool } from "./lexicon";

export interface DatedAnswer {
  readonly date: string;
  readonly answer: string;
}

// Further apart than this, two dates are not within a year of each other, even a leap year.
const FAR_ENOUGH_DAYS = 367;

/**
 * Any entry that no date has within a year either way. If the pool is too small for that, the one
 * whose nearest date is furthest off. The pool must not be empty.
 */
export function* pickDaily(
  pool: WordPool,
  date: string,
  others: readonly DatedAnswer[],
  random: Random,
): Work<Entry> {
  const nearest = new Map<string, number>();
  const distanceOf = (answer: string) => nearest.get(answer) ?? FAR_ENOUGH_DAYS;
  for (const other of others) {
    const days = Math.abs(Date.parse(other.date) - Date.parse(date)) / DAY_MS;
    nearest.set(other.answer, Math.min(days, distanceOf(other.answer)));
  }

  let furthest = { days: 0, entries: [] as Entry[] };
  yield* visit(pool, (entry) => {
    const days = distanceOf(entry.answer);
    if (days > furthest.days) furthest = { days, entries: [] };
    if (days === furthest.days) furthest.entries.push(entry);
  });
  return pick(furthest.entries, random);
}
