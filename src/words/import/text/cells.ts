import { parse } from "csv-parse/sync";
import { message } from "../../../domain/message";
import type { Warn } from "../doubts";
import { MAX_COLUMNS } from "../limits";
import { withoutNumbering } from "../markup";
import { DASH, GAP } from "../options";
import { isFilled, share, widthOf, type Line, type Row } from "../rows";
import { hasOddQuotes, TRAILING_SEPARATORS } from "./lines";

/** Programs write these. */
export const TABLE_SEPARATORS = ["\t", "|", ";", ","];
// This ends a line, so no line holds it.
const NO_SEPARATOR = "\x85";
const ROWS_A_PARSE = 500;
const LENIENT = { relax_quotes: true, relax_column_count: true, skip_records_with_error: true };
const CSV = { ...LENIENT, record_delimiter: "\r", trim: true };
// "101 Dalmatians" and "E. coli" start like these, so they count only in a list that counts up.
const COUNTER = /^\s*(?:(\d{1,6})|([a-z])\.) +(?=\S)/i;

// Word processors turn some hyphens into longer dashes and leave others.
const LOOSE_SEPARATORS = new Map([
  [DASH, /\s(?:--?|[–—])\s/],
  [GAP, /(?<=\S) {2,}/],
  [" ", /(?<=\S)\s+/],
]);

export function splitAt(text: string, separator: string): string[] {
  return text.split(LOOSE_SEPARATORS.get(separator) ?? separator);
}

/** The start of a line, without its numbering and with a word in place of each quoted cell. */
export function outsideQuotes(text: string): string {
  const start = text.slice(0, 500);
  const unnumbered = start.includes("\t") ? start : withoutNumbering(start);
  return unnumbered.replace(/(?:"[^"]*")+/g, "q").replace(/^ +| +$/g, "");
}

/** People type a space after a comma in a phrase; programs write none between cells. */
export function isTight(lines: readonly Line[], separator: string): boolean {
  if (!TABLE_SEPARATORS.includes(separator)) return false;
  const tight = new RegExp(`[${separator}](?!\\s|\\d{3}\\b)|\\D[${separator}]\\d`);
  const holding = lines.map(({ text }) => outsideQuotes(text)).filter((t) => t.includes(separator));
  return share(holding, (text) => tight.test(text)) >= 0.5;
}

/**
 * Cuts lines like the sample's into cells. Only a row whose quotes are in order goes to the CSV
 * parser, since one stray quote would make it swallow the rest of the file.
 */
export function* cutLines(lines: Iterable<Line>, sample: Line[], mark: string | null, warn: Warn) {
  const counted = mark !== " " && countsUp(sample);
  const delimiter = mark ?? NO_SEPARATOR;
  // There a number may be a cell, which other rows leave empty.
  const keepsNumbers = TABLE_SEPARATORS.includes(delimiter);
  const quotes = !LOOSE_SEPARATORS.has(delimiter) && !delimiter.includes('"');
  const edge = delimiter.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const quotedCell = new RegExp(`(?<=^|${edge}) *"[^"]*(?:""[^"]*){0,999}" *(?=$|${edge})`, "g");
  const opensQuote = new RegExp(`(^|${edge})[^\\S\\t]*"`);
  const rows: (Line & { cells: string[] })[] = [];
  const quoted = new Map<(typeof rows)[number], string>();
  function flush(): Row[] {
    const records = parse([...quoted.values()].join("\r"), { ...CSV, delimiter });
    if (records.length === quoted.size)
      [...quoted.keys()].forEach((row, at) => (row.cells = records[at] ?? []));
    quoted.clear();
    return rows.splice(0);
  }
  for (const { line, text, heading } of lines) {
    let bare = keepsNumbers ? text : withoutNumbering(text);
    if (counted) bare = bare.replace(COUNTER, "");
    if (mark === null) bare = bare.replace(TRAILING_SEPARATORS, "");
    const row = { line, text, heading, cells: splitAt(bare, delimiter) };
    if (quotes && opensQuote.test(bare) && !opensQuote.test(bare.replace(quotedCell, ""))) {
      quoted.set(row, bare);
    } else if (quotes && hasOddQuotes(bare) && opensQuote.test(bare)) {
      warn("quote", message("doubt.open-quote", { line }));
      row.cells = row.cells.map((cell) => (hasOddQuotes(cell) ? cell.replace(/^\s*"/, "") : cell));
    }
    if (rows.push(row) === ROWS_A_PARSE) yield* flush();
  }
  yield* flush();
}

function countsUp(lines: readonly Line[]): boolean {
  const counts = lines.map(({ text }) => {
    const [, number, letter] = COUNTER.exec(text.slice(0, 40)) ?? [];
    return letter?.charCodeAt(0) ?? Number(number);
  });
  const steps = counts.slice(1).map((count, index) => count - (counts[index] ?? NaN));
  return share(steps, (step) => step === 1) > 0.6;
}

/** Makes the function that rejoins the cells that a separator split where it was punctuation. */
export function mender(sample: readonly Row[], separator: string | null, knownWidth?: number) {
  if (separator === null || separator === "\t" || separator === "|") return (row: Row) => row;
  if (isTight(sample, separator)) {
    const unspaced = (row: Row) => row.text.split(new RegExp(`${separator}(?! \\S)`));
    const widths = sample.map((row) => widthOf({ ...row, cells: unspaced(row) }));
    const width = knownWidth ?? Math.max(2, commonest(widths));
    return (row: Row) =>
      widthOf(row) <= width || row.text.includes('"') ? row : { ...row, cells: unspaced(row) };
  }
  // In a typed list, such as "cat: a pet: it purrs", the last column takes the rest of the line.
  const usual = commonest(sample.map(widthOf));
  const isEven = share(sample, (row) => widthOf(row) === usual) >= 0.9;
  const even = isEven && ![" ", GAP, ":", "="].includes(separator);
  const width = Math.max(2, knownWidth ?? (even ? usual : 2));
  return (row: Row) => {
    const last = row.cells[widthOf(row) - 1] ?? "";
    if (separator !== " " || width > 2 || !/^[\d.,]+$/.test(last))
      return joinFrom(row, width - 1, separator);
    return { ...row, cells: [row.cells.filter(isFilled).slice(0, -1).join(" "), last] };
  };
}

export function joinFrom(row: Row, index: number, separator: string): Row {
  const width = widthOf(row);
  if (width <= index + 1) return row;
  if (width > MAX_COLUMNS) return { ...row, fault: message("skipped.too-many-cells") };
  const rest = row.cells.slice(index, width).join(separator);
  return { ...row, cells: [...row.cells.slice(0, index), rest] };
}

function commonest(widths: readonly number[]): number {
  const count = (width: number) => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((a, b) => count(b) - count(a) || a - b)[0] ?? 0;
}
