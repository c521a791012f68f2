import { refuse, type Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { meaningOf } from "./column-names";
import { MAX_COLUMNS, MAX_LENGTH } from "./limits";
import { breather, countWords, excerpt, isFilled, sample, share, widthOf } from "./table";
import type { Column, Row, Warn } from "./table";

const MAX_ROWS_COMPARED = 5000;

export interface Hints {
  readonly given?: readonly Column[];
  /** The header's cells, or the keys of JSON objects. */
  readonly names?: readonly string[];
  readonly ignored?: readonly number[];
}

/** Gives each column a meaning: as the uploader says, else by its name, else by what it holds. */
export function* chooseColumns(
  rows: readonly Row[],
  { given, names = [], ignored = [] }: Hints,
  warn: Warn,
): Work<readonly Column[] | Refusal> {
  const used = yield* usedColumns(rows);
  if (given) {
    if (used.some((index) => index >= given.length)) {
      warn("columns", `Only the ${given.length} named in columns= were read. The file has more.`);
    }
    return given;
  }
  const named = names.findLastIndex(isFilled);
  const columns = Array<Column>(Math.max(0, named, ...used) + 1).fill("-");
  const meanings = names.map((name, index) => (ignored.includes(index) ? "-" : meaningOf(name)));
  const assign = (column: Column, index: number | undefined) => {
    if (index !== undefined && index >= 0 && !columns.includes(column)) columns[index] = column;
  };
  const free = () => used.filter((index) => columns[index] === "-" && !ignored.includes(index));
  for (const column of ["answer", "category", "clue"] as const) {
    assign(column, meanings.indexOf(column));
  }
  for (const column of ["answer", "clue"] as const) {
    assign(
      column,
      free().find((index) => meanings[index] === "either"),
    );
  }
  if (!columns.includes("answer")) {
    const unnamed = free().filter((index) => meanings[index] === undefined);
    const worded = unnamed.filter((index) => holdsWords(rows, index));
    if (worded.length > 1 && !columns.includes("category")) {
      assign("category", yield* repeatingColumn(rows, worded));
    }
    const rest = worded.filter((index) => columns[index] === "-");
    if (rest.length > (columns.includes("clue") ? 1 : 2)) return ambiguous(rows, columns.length);
    if (rest.length === 0 && names.length > 0) return ambiguous(rows, columns.length);
    if (rest.length === 2 && isClueThenAnswer(rows, rest)) {
      if (worded.length > 2) rest.reverse();
      else warn("order", "The first column looks like clues. If it is, send columns=clue,answer.");
    }
    assign("answer", rest[0] ?? used[0] ?? 0);
    assign("clue", rest[1]);
  }
  const left = free().filter((index) => meanings[index] !== "-" && holdsWords(rows, index));
  if (left.length > 0) {
    const labels = left.slice(0, 5).map((index) => excerpt(names[index] || `${index + 1}`));
    warn(
      "columns",
      `These columns were left out: ${labels.join(", ")}. To use one, send columns=.`,
    );
  }
  return columns;
}

/** Of the columns whose values mostly come more than once, the one with the fewest values. */
export function* repeatingColumn(
  rows: readonly Pick<Row, "cells">[],
  candidates: readonly number[],
): Work<number | undefined> {
  const tallies = candidates.map((index) => ({ index, counts: new Map<string, number>() }));
  const seen = new Set<string>();
  const step = Math.ceil(rows.length / MAX_ROWS_COMPARED);
  for (let position = 0; position < rows.length; position += step) {
    yield;
    const values = candidates.map((index) => comparable(rows[position]?.cells[index]));
    // A row that is there twice says nothing about its columns.
    if (seen.size === seen.add(values.join("\0")).size) continue;
    tallies.forEach(({ counts }, at) => {
      const value = values[at];
      if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
    });
  }
  const repeating = tallies.filter(({ counts }) => {
    const all = [...counts.values()];
    const lone = all.filter((count) => count === 1).length;
    return lone < all.reduce((sum, count) => sum + count, 0) / 2;
  });
  return repeating.sort((a, b) => a.counts.size - b.counts.size)[0]?.index;
}

function comparable(cell = ""): string {
  return cell.trim().slice(0, MAX_LENGTH.answer).toLowerCase();
}

function* usedColumns(rows: readonly Row[]): Work<number[]> {
  const tired = breather();
  const used = new Set<number>();
  for (const row of rows) {
    row.cells.forEach((cell, index) => index < MAX_COLUMNS && isFilled(cell) && used.add(index));
    if (tired(row.text)) yield;
  }
  return [...used].sort((a, b) => a - b);
}

function valuesOf(rows: readonly Row[], index: number): string[] {
  const cells = sample(rows).map((row) => row.cells[index]?.slice(0, MAX_LENGTH.answer));
  return cells.filter(isFilled);
}

/** False for a column of numbers, dates or bullets. */
function holdsWords(rows: readonly Row[], index: number): boolean {
  return share(valuesOf(rows, index), (cell) => !/\p{L}/u.test(cell)) <= 0.5;
}

function isClueThenAnswer(rows: readonly Row[], pair: readonly number[]): boolean {
  const [first = 0, second = 0] = pair.map((index) =>
    share(valuesOf(rows, index), (cell) => countWords(cell) >= 3),
  );
  return first > 0.7 && second < 0.2;
}

function ambiguous(rows: readonly Row[], width: number): Refusal {
  const row = sample(rows).find((candidate) => widthOf(candidate) === width) ?? rows[0];
  const example = ["answer", "clue", "category"].slice(0, width);
  while (example.length < width) example.push("-");
  return refuse(
    "unreadable-list",
    `It is not clear which column holds the answers, as in line ${row?.line} ` +
      `("${excerpt(row?.text ?? "")}"). Name the columns in order, such as ` +
      `columns=${example.join(",")}, or add a header such as Word, Clue, Category.`,
  );
}
