import type { Work } from "../../domain/work";
import { isNumbered } from "./numbering";
import { breather, countWords, excerpt, isFilled, sample, share, widthOf } from "./table";
import type { Line, Row, Warn } from "./table";

const MAX_TITLE_LINES = 4;
const TITLE_WORDS = new RegExp(
  [
    /\b(week|unit|lesson|chapter|grade|year|list|semana|unidad|semaine|woche|lektion) #?\d/,
    /\b(spelling|vocab(ulary)?|sight|hangman|my|our) (words|list|test)\b/,
    /\b(word ?list|list of|liste de|lista de|wortliste)\b/,
    /\S (vocab(ulary)?|vocabulario|vocabulaire|vokabeln)\b/,
    /^(name|date|class|teacher) ?: ?(_|$)/,
    /^(exported|generated|created|printed|updated)( on| by| from| at|:| \d)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "i",
);
const CELL_BREAK = /[\t|;,][^\s|;,]|\s[-–—]\s/;
const HEADING = /^\s*(?:\[([^[\]]+)\]|([^:]+):)\s*$/;

/** Drops the lines at the top that are about the list, and says so. */
export function withoutTitles(lines: readonly Line[], warn: Warn): readonly Line[] {
  for (let count = Math.min(MAX_TITLE_LINES, lines.length - 1); count > 0; count--) {
    const top = lines.slice(0, count);
    if (!areTitles(top, sample(lines.slice(count)))) continue;
    const shown = top.map(({ line, text }) => `line ${line} ("${excerpt(text)}")`).join(", ");
    warn("title", `Read as a title: ${shown}. If that is an entry, send header=false.`);
    return lines.slice(count);
  }
  return lines;
}

function areTitles(top: readonly Line[], below: readonly Line[]): boolean {
  const start = ({ text }: Line) => text.slice(0, 200).trim();
  const texts = below.map(start);
  const gaps = below.slice(1).map((line, index) => line.line - (below[index]?.line ?? 0) > 1);
  const gapBelow = (below[0]?.line ?? 0) - (top.at(-1)?.line ?? 0) > 1;
  const setApart = gapBelow && share(gaps, Boolean) < 0.5;
  const mostly = (test: (text: string) => boolean) => share(texts, test) >= 0.8;
  const isTitle = (text: string) => {
    if (isNumbered(text) || HEADING.test(text)) return false;
    const hasCells = CELL_BREAK.test(text);
    const worded = TITLE_WORDS.test(text) && share(texts, (other) => TITLE_WORDS.test(other)) < 0.3;
    if (worded) return setApart || !hasCells || !texts.some((other) => CELL_BREAK.test(other));
    if (hasCells) return false;
    if (mostly(isNumbered)) return true;
    const wordy = countWords(text) >= 3 || (countWords(text) === 2 && /\d/.test(text));
    if (mostly((other) => CELL_BREAK.test(other))) return wordy || (setApart && /\s/.test(text));
    return setApart && wordy && mostly((other) => countWords(other) <= 2);
  };
  // A line too long to be a title is a run of words.
  return top.every((line) => line.text.length <= 200 && isTitle(start(line)));
}

/** A single word above a table may be its title, or an entry that lacks a clue. */
export function warnOfLoneCell(rows: readonly Row[], warn: Warn): void {
  const [first, ...others] = sample(rows);
  if (!first || widthOf(first) > 1 || share(others, (row) => widthOf(row) > 1) < 1) return;
  warn("title", `Line ${first.line} has one cell, unlike the others. If it is a title, remove it.`);
}

/** Makes a line such as "Animals:" or "[Animals]" the category of the rows under it. */
export function* underHeadings(rows: readonly Row[], warn: Warn): Work<Row[]> {
  const entries: Row[] = [];
  let heading: string | undefined;
  const tired = breather();
  for (const [index, row] of rows.entries()) {
    if (tired(row.text)) yield;
    const found = headingOf(row);
    const next = rows[index + 1];
    if (found === undefined || !next || headingOf(next) !== undefined) {
      entries.push(heading === undefined ? row : { ...row, heading });
      continue;
    }
    heading = found;
    warn(
      "heading",
      `Line ${row.line} ("${excerpt(found)}") was read as the category of what follows.`,
    );
  }
  return entries;
}

function headingOf({ cells }: Row): string | undefined {
  const [first = ""] = cells;
  if (!/[:\]]/.test(first) || cells.slice(1).some(isFilled)) return undefined;
  const match = HEADING.exec(first.trim());
  return match?.[1] ?? match?.[2];
}
