import type { Message } from "../../domain/message";

export const COLUMNS = ["answer", "category", "clue", "-"] as const;
export type Column = (typeof COLUMNS)[number];
export const ALL_ANSWERS: readonly Column[] = ["answer"];

export interface Line {
  /** Counted from 1, as an editor does. */
  readonly line: number;
  readonly text: string;
  /** The section or JSON key that it stands under: its category, if no cell names one. */
  readonly heading?: string;
}

export interface Row extends Line {
  readonly cells: readonly string[];
  /** The clue of the row that this answer was cut from. */
  readonly clue?: string;
  /** Why the row cannot be used, where that shows before its cells have a meaning. */
  readonly fault?: Message;
}

/** Rows whose columns have no meaning yet. */
export interface Table {
  /** Every guess is made from these, so that it costs the same at any size. */
  readonly sample: readonly Row[];
  /** All of them, cut as they are asked for. */
  readonly rows: Iterable<Row>;
  /** The header's cells, or the keys of JSON objects. */
  readonly names?: readonly string[];
  /** Columns that the file itself marks as no part of an entry. */
  readonly ignored?: readonly number[];
  /** Typed as "term - meaning", so the first column is the answer however long it is. */
  readonly termFirst?: boolean;
}

/** A file as rows. Only JSON of mixed shapes has several tables. */
export interface Reading {
  readonly tables: readonly Table[];
  readonly separator: string | null;
  /** Its rows held several answers each, and have been cut into one row for each answer. */
  readonly isRuns: boolean;
  /** The top of the file, header and all. */
  readonly top: readonly Row[];
}

const SAMPLE_RUN = 10;
const SAMPLE_SIZE = 400;
const MAX_SHAPES = 50;

/** The first lines, runs of neighbours from all over, and the first line of each shape. */
export function sampleOf<Item extends Line>(items: Iterable<Item>): Item[] {
  const shapes = new Set<string>();
  let kept: { item: Item; run: number }[] = [];
  let [index, stride] = [0, 1];
  for (const item of items) {
    const known = shapes.size;
    if (known < MAX_SHAPES) shapes.add(item.text.slice(0, 500).replace(/[^,;|\t]+/g, "x"));
    const run = index < 100 || shapes.size > known ? 0 : Math.floor(index / SAMPLE_RUN);
    index++;
    if (run % stride !== 0 || kept.push({ item, run }) < SAMPLE_SIZE) continue;
    stride *= 2;
    kept = kept.filter((one) => one.run % stride === 0);
  }
  return kept.map(({ item }) => item);
}

/** A row for each answer of a row that has several. Cells past `columns` go by the last of them. */
export function answersIn(row: Row, columns: readonly Column[]): Row[] {
  const [category, clue] = [
    row.cells[columns.indexOf("category")],
    row.cells[columns.indexOf("clue")],
  ];
  const heading = isFilled(category) ? category : row.heading;
  return row.cells
    .filter((cell, at) => (columns[at] ?? columns.at(-1)) === "answer" && isFilled(cell))
    .map((text) => ({ line: row.line, text, cells: [text], heading, clue }));
}

export function mean<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0) / (items.length || 1);
}

/** The part of the items, from 0 to 1, that pass the test. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return mean(items, (item) => Number(test(item)));
}

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && cell.trim() !== "";
}

/** The number of cells, not counting empty ones at the end. */
export function widthOf({ cells }: Row): number {
  return cells.findLastIndex(isFilled) + 1;
}

export function valuesOf(rows: readonly Row[], index: number): string[] {
  return rows.map(({ cells }) => cells[index]).filter(isFilled);
}

/** The start of a text, fit to be shown in a report. */
export function excerpt(text: string, length = 80): string {
  const whole = text.trim();
  const start = whole.length > length ? `${whole.slice(0, length - 1)}…` : whole;
  return start.replace(/[\t\n]/g, " ").replace(/[\p{Cc}\p{Cs}]/gu, "\ufffd");
}

/** A line as a message quotes it. */
export function cite({ line, text }: Line) {
  return { line, text: excerpt(text) };
}
