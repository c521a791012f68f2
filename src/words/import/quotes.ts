import { parse } from "csv-parse/sync";
import { MAX_COLUMNS, MAX_ROW_LENGTH } from "./limits";
import { MAX_LINES_IN_A_CELL } from "./lines";
import type { Line } from "./table";

export interface QuotedRow {
  readonly text: string;
  cells: string[];
}

export function quotePatterns(delimiter: string) {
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
export function quotedRecord(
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

/** Replaces each row's plain cells with those that its quotes make. */
export function parseQuoted(rows: readonly QuotedRow[], delimiter: string): void {
  // The parser builds an error for every row of another width, which is slow.
  const byWidth = new Map<number, QuotedRow[]>();
  for (const row of rows) {
    const width = row.text.replace(/"[^"]*"/g, "").split(delimiter).length;
    if (!byWidth.has(width)) byWidth.set(width, []);
    byWidth.get(width)?.push(row);
  }
  for (const alike of byWidth.values()) parseTogether(alike, delimiter);
}

function parseTogether(rows: readonly QuotedRow[], delimiter: string): void {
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
    for (const row of rows) parseTogether([row], delimiter);
  }
}

export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
