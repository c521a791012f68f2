import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { separatorPattern, splitCells } from "./cells";
import { chooseColumns } from "./columns";
import { readDirectives, type Directives } from "./directives";
import { findHeader } from "./header";
import { MAX_COLUMNS, MAX_ROW_LENGTH } from "./limits";
import { splitLines } from "./lines";
import { countsUp, withoutCounter, withoutNumbering } from "./numbering";
import type { Overrides } from "./options";
import { fitRow, mendRows } from "./ragged";
import { cardsInLine, isGrid, readRuns, separatorInLine } from "./runs";
import { guessSeparator, headerSeparator, TABLE_SEPARATORS } from "./separator";
import { isFilled, mapRows, type Line, type Reading, type Row, type Warn } from "./table";
import { underHeadings, warnOfLoneCell, withoutTitles } from "./titles";

const TRAILING_SEPARATORS = /(?<![,;|\s])[,;|\s]+$/;

/** Reads any text that is not JSON: as a table, or as runs of answers. */
export function* readText(text: string, overrides: Overrides, warn: Warn): Work<Reading | Refusal> {
  const file = yield* splitLines(text);
  if (isRefusal(file)) return file;
  const directives = readDirectives(file.comments, file.lines);
  const headed = overrides.header === false ? undefined : headerSeparator(file.lines);
  const untitled = headed !== undefined || overrides.header === false;
  let lines = untitled ? file.lines : withoutTitles(file.lines, warn);
  let separator = overrides.separator;
  if (separator === undefined) separator = directives.separator ?? headed;
  const hasColumns = (overrides.columns?.length ?? 0) > 1;
  const mayBeRuns = !hasColumns && !headed && !overrides.header && !directives.separator;
  yield;

  const [first] = lines;
  if (first && lines.length === 1) {
    warn(
      "one line",
      "The file is a single line. If it had more, send it with curl --data-binary, since -d strips line ends.",
    );
    const cards = separator === undefined ? yield* cardsInLine(first) : lines;
    if (isRefusal(cards)) return cards;
    lines = cards;
    if (lines.length === 1 && mayBeRuns && separator !== null) {
      const between = separator ?? separatorInLine(first);
      if (between) return yield* readRuns(lines, between, warn);
    }
  }
  if (separator === undefined) separator = yield* guessSeparator(lines, hasColumns, warn);
  if (separator === " " && mayBeRuns) return yield* readRuns(lines, separator, warn);
  if (separator && mayBeRuns && !overrides.columns && (yield* isGrid(lines, separator))) {
    warn("separator", "Every cell was read as an answer. If the file has columns, send columns=.");
    return yield* readRuns(lines, separator, warn);
  }
  return yield* readTable(lines, separator, overrides, directives, warn);
}

function* readTable(
  lines: readonly Line[],
  separator: string | null,
  { columns: given, header }: Overrides,
  { columnNames, bookkeeping }: Directives,
  warn: Warn,
): Work<Reading | Refusal> {
  const bare = yield* withoutDecoration(lines, separator);
  let rows: readonly Row[] = yield* splitCells(bare, separator, warn);
  yield;

  const headerAt = findHeader(rows, columnNames ? (header ?? false) : header, warn);
  const declared = separator ? columnNames?.split(separatorPattern(separator)) : undefined;
  const names = (rows[headerAt]?.cells ?? declared)?.slice(0, MAX_COLUMNS);
  const headerText = rows[headerAt]?.text;
  yield;
  rows = rows.slice(headerAt + 1);
  // Lists that were pasted together repeat their header.
  if (names && names.length > 1) rows = rows.filter((row) => row.text !== headerText);
  yield;
  rows = yield* underHeadings(rows, warn);
  const width = names && names.findLastIndex(isFilled) + 1;
  if (separator) rows = yield* mendRows(rows, separator, width ?? given?.length);
  if (rows.length === 0) return { tables: [], separator };
  if (!names) warnOfLoneCell(rows, warn);

  const columns = yield* chooseColumns(rows, { given, names, ignored: bookkeeping }, warn);
  if (isRefusal(columns)) return columns;
  if (separator && names && !given) {
    const endsInClue = columns[names.length - 1] === "clue" && separator !== "\t";
    rows = yield* mapRows(rows, (row) => fitRow(row, names.length, endsInClue, separator));
  }
  return { tables: [{ rows, columns }], separator };
}

function* withoutDecoration(lines: readonly Line[], separator: string | null): Work<Line[]> {
  const counted = countsUp(lines);
  // There a number may be a cell, which other rows leave empty.
  const keepsNumbers = separator !== null && TABLE_SEPARATORS.includes(separator);
  return yield* mapRows(lines, (line) => {
    if (line.text.length > MAX_ROW_LENGTH) return line;
    let text = keepsNumbers ? line.text : withoutNumbering(line.text);
    if (counted && separator !== " ") text = withoutCounter(text);
    if (separator === null) text = text.replace(TRAILING_SEPARATORS, "");
    return text === line.text ? line : { line: line.line, text };
  });
}
