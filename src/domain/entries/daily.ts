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
 * Picks an entry that is not the puzzle of any date within a year of this one. If the pool is too
 * small for that, it picks the entry whose nearest use is furthest away. The pool must not be empty.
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
