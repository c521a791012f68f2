import { refuse, type Refusal } from "../../domain/refusal";

export const MAX_LIST_BYTES = 5 * 1024 * 1024;
export const MAX_LIST_ENTRIES = 200_000;
/** Leaves room for duplicates and skipped lines, and bounds the work on any file. */
export const MAX_ROWS = 2 * MAX_LIST_ENTRIES;
export const MAX_ROW_LENGTH = 4000;
export const MAX_COLUMNS = 50;
export const MAX_CATEGORIES = 1000;
export const MAX_LENGTH = { answer: 200, clue: 200, category: 60 } as const;

export function tooManyEntries(): Refusal {
  const most = MAX_LIST_ENTRIES.toLocaleString("en");
  return refuse("limit-reached", `A list holds at most ${most} entries. Split the file up.`);
}
