import { message } from "../../../domain/message";
import type { Warn } from "../doubts";
import { countWords, hasLetter } from "../likeness";
import { MAX_COLUMNS } from "../limits";
import { cite, isFilled, share, type Row } from "../rows";
import { meaningOf } from "./names";

const MAX_ROWS_ABOVE_HEADER = 10;

const countFilled = (row: Row) => row.cells.filter(isFilled).length;

/** True when two or more cells name a column, and one of those could be the answer's. */
export function isPlainHeader(cells: readonly string[]): boolean {
  const meanings = cells.slice(0, MAX_COLUMNS).flatMap((cell) => meaningOf(cell) ?? []);
  return meanings.length >= 2 && meanings.some((m) => ["answer", "either", "correct"].includes(m));
}

/** The index of the header among the rows, or -1. What stands above it is a title. */
export function findHeader(rows: readonly Row[], header: boolean | undefined, warn: Warn): number {
  if (header === false) return -1;
  for (const [index, row] of rows.slice(0, MAX_ROWS_ABOVE_HEADER).entries()) {
    if (!isPlainHeader(row.cells) || continuesBelow(row, rows.slice(index + 1))) continue;
    const above = rows.slice(0, index).filter((other) => countFilled(other) > 1);
    if (above.some((other) => countFilled(other) >= countFilled(row))) break;
    if (above[0]) warn("title", message("doubt.title", cite(above[0])), { header: false });
    return index;
  }
  if (header === true) return 0;
  const [first, ...below] = rows;
  if (!first || below.length === 0 || !isLikelyHeader(first, below)) return -1;
  warn("header", message("doubt.header", cite(first)), { header: false });
  return 0;
}

function isLikelyHeader(row: Row, below: readonly Row[]): boolean {
  const cells = row.cells.filter(isFilled);
  const meanings = cells.map(meaningOf);
  if (cells.length === 1) {
    if (share(below, (other) => other.cells.filter(hasLetter).length > 1) > 0.5) return false;
    return meanings[0] === "answer" || (meanings[0] === "either" && standsOut(row, below));
  }
  if (continuesBelow(row, below)) return false;
  const isLabel = (cell: string) =>
    countWords(cell) <= 2 && !/^\s*(an?|the|to)\s|^\d+$/i.test(cell);
  const named = meanings.includes("answer") || cells.some((cell) => /^\s*categor/i.test(cell));
  const allKnown = !meanings.includes(undefined);
  const someKnown = meanings.some((meaning) => meaning !== undefined);
  return cells.every(isLabel) && (named || allKnown || (someKnown && standsOut(row, below)));
}

/** "word,noun" is an entry when "noun" is a category, which comes again in its column. */
function continuesBelow(row: Row, below: readonly Row[]): boolean {
  const others = below.filter((other) => other.text !== row.text);
  // A list may hold the word "word" once, under a header that says so too.
  const needed = isPlainHeader(row.cells) ? 2 : 1;
  const times = (cell: string, index: number) =>
    others.filter((other) => other.cells[index] === cell).length;
  return row.cells.some((cell, index) => isFilled(cell) && times(cell, index) >= needed);
}

/** Every cell has a capital, over rows that start with none. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const capitalized = (text: string) => /^\P{L}*\p{Lu}/u.test(text.slice(0, 20));
  return row.cells.filter(isFilled).every(capitalized) && !below.some((r) => capitalized(r.text));
}
