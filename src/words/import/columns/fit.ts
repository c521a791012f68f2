import { message } from "../../../domain/message";
import { brevity, hasLetter } from "../likeness";
import { MAX_ROW_LENGTH } from "../limits";
import { isNumbered } from "../markup";
import type { Attempt } from "../options";
import {
  cite,
  isFilled,
  mean,
  share,
  valuesOf,
  widthOf,
  type Column,
  type Row,
  type Table,
} from "../rows";
import { joinFrom } from "../text/cells";
import { meaningOf } from "./names";

const POINTER = /^\s*(?:(\d)(?:[.,]0)?|([a-f]))\s*(?:$|[,;])/i;

/** In a quiz, puts the right choice in place of the number or the letter that points to it. */
export function withRightChoices(table: Table): Table {
  const meanings =
    table.names?.map((name) => (/^[A-F]$/.test(name) ? "choice" : meaningOf(name))) ?? [];
  const pointer = meanings.findIndex((meaning) => meaning === "correct" || meaning === "answer");
  const choices = [...meanings.keys()].filter((at) => meanings[at] === "choice");
  // "Answer 1" is the first choice, wherever its column stands.
  const labelOf = (at: number) =>
    /\b[\dA-F]\b|\d/i
      .exec(table.names?.[at] ?? "")?.[0]
      .toUpperCase()
      .charCodeAt(0) ?? 0;
  choices.sort((one, other) => labelOf(one) - labelOf(other));
  if (pointer < 0 || choices.length < 2) return table;
  // An answer that is spelled out may be the word "a".
  const isSpelled = ({ cells }: Row) => choices.some((at) => cells[at] === cells[pointer]);
  // A template numbers its unused rows, and may give them a time limit.
  const own = [pointer, meanings.indexOf("clue"), ...choices];
  const isUsed = ({ cells }: Row) => own.some((at) => isFilled(cells[at]));
  const areSpelled = share(table.sample.filter(isUsed), isSpelled) > 0.5;
  const first = valuesOf(table.sample, pointer).some((cell) => cell.trim() === "0") ? 0 : 1;
  function* resolved(rows: Iterable<Row>): Generator<Row> {
    for (const row of rows) {
      if (!isUsed(row)) continue;
      const [, number, letter] = POINTER.exec(row.cells[pointer] ?? "") ?? [];
      const index = letter ? parseInt(letter, 16) - 10 : Number(number) - first;
      const right = row.cells[choices[index] ?? -1];
      if (areSpelled || (number ?? letter) === undefined) yield row;
      else if (isFilled(right)) yield { ...row, cells: row.cells.with(pointer, right) };
      else yield { ...row, fault: message("skipped.no-such-choice") };
    }
  }
  const sample = [...resolved(table.sample)];
  return { ...table, sample, rows: resolved(table.rows), ignored: choices };
}

/** Deals with the rows of a text that have more cells than its header, or only one. */
export function* fitRows(table: Table, columns: Column[], separator: string, attempt: Attempt) {
  const { sample, names } = table;
  const width = names && !attempt.columns ? names.length : Infinity;
  const full = sample.filter((row) => widthOf(row) > 1);
  const [top, ...below] = sample;
  if (!names && top && widthOf(top) <= 1 && full[0] && full.length === below.length) {
    attempt.warn("title", message("doubt.may-be-title", cite(top)), { header: true });
  }
  const clueAt = columns.indexOf("clue");
  const usual = mean(valuesOf(full, 0), brevity);
  const hasBullets = full.some((row) => isNumbered(row.text));
  const continues = (row: Row, above: Row) =>
    clueAt > 0 &&
    // A CSV has quotes around a cell that runs over lines.
    ![",", ";"].includes(separator) &&
    row.cells.length === 1 &&
    row.heading === above.heading &&
    widthOf(above) === clueAt + 1 &&
    (above.cells[clueAt]?.length ?? 0) < MAX_ROW_LENGTH &&
    ((!hasBullets && isNumbered(row.text)) || usual - brevity(row.text) > 0.27);

  /** Extra cells can be the end of a clue, or a number that ends an answer: "Summer Fair,1999". */
  function narrowed(row: Row): Row {
    if (clueAt === width - 1 && separator !== "\t") return joinFrom(row, clueAt, separator);
    attempt.warn("extra-cells", message("doubt.extra-cells", cite(row)));
    const endsAnswer = columns[width - 1] === "answer" && !row.cells.slice(width).some(hasLetter);
    if (endsAnswer && separator === ",") return joinFrom(row, width - 1, separator);
    return { ...row, fault: message("skipped.extra-cells") };
  }

  let above: Row | undefined;
  for (const row of table.rows) {
    if (above && continues(row, above)) {
      attempt.warn("several-lines", message("doubt.clue-over-lines", cite(row)));
      above = { ...above, cells: above.cells.with(clueAt, `${above.cells[clueAt]} ${row.text}`) };
    } else {
      if (above) yield above;
      above = widthOf(row) > width ? narrowed(row) : row;
    }
  }
  if (above) yield above;
}
