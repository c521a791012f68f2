import type { Work } from "../../domain/work";

export const COLUMNS = ["answer", "category", "clue", "-"] as const;
export type Column = (typeof COLUMNS)[number];

export interface Line {
  /** Counted from 1, as an editor does. */
  readonly line: number;
  readonly text: string;
}

export interface Row extends Line {
  readonly cells: readonly string[];
  /** The section or JSON key that the row stands under: its category, if no cell names one. */
  readonly heading?: string;
  /** Why the row cannot be used, where that shows before its cells have a meaning. */
  readonly fault?: string;
}

export interface Table {
  readonly rows: readonly Row[];
  readonly columns: readonly Column[];
}

/** A file cut into cells, each with a meaning. Only JSON of mixed shapes has several tables. */
export interface Reading {
  readonly tables: readonly Table[];
  readonly separator: string | null;
}

/** Notes a doubt. Only the first of each kind reaches the report. */
export type Warn = (kind: string, message: string) => void;

const SAMPLE_SIZE = 300;
const SAMPLE_RUN = 10;
const EXCERPT_LENGTH = 80;
const WORK_IN_A_ROW = 30;
const WORK_BETWEEN_YIELDS = 3000;

/** Runs of neighbours from all over the file, so that guesses cost the same at any size. */
export function sample<Item>(items: readonly Item[]): readonly Item[] {
  if (items.length <= SAMPLE_SIZE) return items;
  const runs = SAMPLE_SIZE / SAMPLE_RUN;
  return Array.from({ length: runs }, (_, run) => {
    const start = Math.floor((run * items.length) / runs);
    return items.slice(start, start + SAMPLE_RUN);
  }).flat();
}

/** The part of the items, from 0 to 1, that pass the test. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** For a loop over rows: says when enough text has gone by to yield, which itself takes time. */
export function breather(): (text: string) => boolean {
  let work = 0;
  return (text) => {
    work += WORK_IN_A_ROW + text.length;
    if (work < WORK_BETWEEN_YIELDS) return false;
    work = 0;
    return true;
  };
}

export function* mapRows<From extends Line, To>(
  items: readonly From[],
  change: (item: From) => To,
): Work<To[]> {
  const tired = breather();
  const changed: To[] = [];
  for (const item of items) {
    changed.push(change(item));
    if (tired(item.text)) yield;
  }
  return changed;
}

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && cell.trim() !== "";
}

/** The number of cells, not counting empty ones at the end. */
export function widthOf(row: Row): number {
  return row.cells.findLastIndex(isFilled) + 1;
}

/** Counts no further than 20, which is all that a guess needs. */
export function countWords(text: string): number {
  return text.trim().split(/\s+/, 20).length;
}

/** The start of a text, fit to be shown in a report. */
export function excerpt(text: string): string {
  const whole = text.trim();
  const start = whole.length > EXCERPT_LENGTH ? `${whole.slice(0, EXCERPT_LENGTH - 1)}…` : whole;
  return start.replaceAll("\t", " ").replace(/[\p{Cc}\p{Cs}]/gu, "\ufffd");
}
