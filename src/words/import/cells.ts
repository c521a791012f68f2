import type { Work } from "../../domain/work";
import { MAX_COLUMNS, MAX_ROW_LENGTH } from "./limits";
import { hasOddQuotes, isComment } from "./lines";
import { DASH } from "./options";
import { escaped, parseQuoted, quotedRecord, quotePatterns, type QuotedRow } from "./quotes";
import { breather, type Line, type Row, type Warn } from "./table";

export const GAP = "  ";
// This ends a line, so no line holds it.
const NO_SEPARATOR = "\x85";
const BATCH_ROWS = 200;
const BATCH_LENGTH = 8000;

// Word processors turn some hyphens into longer dashes and leave others.
const LOOSE_SEPARATORS = new Map([
  [DASH, /\s(?:--?|[–—])\s/],
  [GAP, /(?<=\S) {2,}/],
  [" ", /(?<=\S)\s+/],
]);

export function separatorPattern(separator: string): RegExp {
  return LOOSE_SEPARATORS.get(separator) ?? new RegExp(escaped(separator));
}

/**
 * Cuts lines into cells. Only a row whose quotes pair up goes to the CSV parser, since one stray
 * quote would make it swallow the rest of the file. `glue` is what stood between the lines.
 */
export function* splitCells(
  lines: readonly Line[],
  separator: string | null,
  warn: Warn,
  glue = "\n",
): Work<Row[]> {
  const delimiter =
    separator === null || LOOSE_SEPARATORS.has(separator) ? NO_SEPARATOR : separator;
  const pattern = separatorPattern(separator ?? NO_SEPARATOR);
  const quoting = quotePatterns(delimiter);
  const rows: Row[] = [];
  let batch: QuotedRow[] = [];
  const tired = breather();
  let batchLength = 0;
  for (let index = 0; index < lines.length; index++) {
    const { line, text: first } = lines[index] as Line;
    if (tired(first)) yield;
    if (first.length > MAX_ROW_LENGTH) {
      rows.push({ line, text: first, cells: [], fault: "it is too long" });
      continue;
    }
    if (glue === "\n" && isComment(first)) continue;
    const record = first.includes('"') ? quotedRecord(lines, index, quoting, glue) : undefined;
    const text = record?.text ?? first;
    const row = { line, text, cells: text.split(pattern, MAX_COLUMNS + 1) };
    rows.push(row);
    if (record && (separator === null || delimiter === separator)) {
      batch.push(row);
      batchLength += text.length;
    } else if (!record && hasOddQuotes(text)) {
      warn("quote", `Line ${line} has a quote that is never closed. Check how it was read.`);
      row.cells = row.cells.map((cell) => (hasOddQuotes(cell) ? cell.replace(/^\s*"/, "") : cell));
    }
    index += record?.extraLines ?? 0;
    if (batch.length >= BATCH_ROWS || batchLength >= BATCH_LENGTH) {
      parseQuoted(batch, delimiter);
      [batch, batchLength] = [[], 0];
      yield;
    }
  }
  parseQuoted(batch, delimiter);
  return rows;
}
