import { parse } from "csv-parse/sync";
import type { Work } from "../../domain/work";
import { MAX_COLUMNS, MAX_ROW_LENGTH } from "./limits";
import { hasOddQuotes, isComment, MAX_LINES_IN_A_CELL } from "./lines";
import { DASH } from "./options";
import type { Line, Row, Warn } from "./table";

export const GAP = "  ";
// Decoding refuses a text with this character, so it splits nothing.
const NO_SEPARATOR = "\0";
const BATCH_ROWS = 50;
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
  let batch: { text: string; cells: string[] }[] = [];
  let batchLength = 0;
  for (let index = 0; index < lines.length; index++) {
    yield;
    const { line, text: first } = lines[index] as Line;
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
    }
  }
  parseQuoted(batch, delimiter);
  return rows;
}

function quotePatterns(delimiter: string) {
  const mark = escaped(delimiter);
  const padding = `[^\\S${mark}\\n]*`;
  const opened = `${padding}"(?:[^"]|"")*`;
  const cell = `(?:${opened}"${padding}|(?!${padding}")[^${mark}\\n]*)`;
  return {
    closed: new RegExp(`^(?:${cell}${mark})*${cell}$`),
    open: new RegExp(`^(?:${cell}${mark})*${opened}$`),
  };
}

/** The row that starts at `index`, with the lines that its quotes run over, if they all close. */
function quotedRecord(
  lines: readonly Line[],
  index: number,
  { open, closed }: ReturnType<typeof quotePatterns>,
  glue: string,
) {
  let text = "";
  for (let extraLines = 0; extraLines < MAX_LINES_IN_A_CELL; extraLines++) {
    const next = lines[index + extraLines]?.text;
    if (next === undefined || text.length + next.length > MAX_ROW_LENGTH) break;
    text += extraLines === 0 ? next : glue + next;
    if (!next.includes('"')) continue;
    if (closed.test(text)) return { text, extraLines };
    if (!open.test(text)) break;
  }
  return undefined;
}

function parseQuoted(rows: { text: string; cells: string[] }[], delimiter: string): void {
  if (rows.length === 0) return;
  const records: string[][] = parse(rows.map((row) => `${row.text}\n`).join(""), {
    delimiter,
    record_delimiter: "\n",
    trim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
  });
  if (records.length === rows.length) {
    rows.forEach((row, index) => (row.cells = records[index]?.slice(0, MAX_COLUMNS + 1) ?? []));
  } else if (rows.length > 1) {
    // One row that the parser rejects keeps its plain cells, and must not shift the others.
    for (const row of rows) parseQuoted([row], delimiter);
  }
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
