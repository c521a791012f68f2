import { isSameLanguage } from "../../../domain/letters/language";
import { whyUnplayable } from "../../../domain/letters/letters";
import { message } from "../../../domain/message";
import { refuse, type Refusal } from "../../../domain/refusal";
import { brevity, hasLetter } from "../likeness";
import { MAX_COLUMNS, MAX_LENGTH } from "../limits";
import type { Attempt } from "../options";
import { cite, excerpt, isFilled, mean, share, valuesOf, widthOf } from "../rows";
import type { Column, Row, Table } from "../rows";
import { languageOf, meaningOf } from "./names";

/** A later column is the answer if it is this much briefer: one word beside three, not two. */
const CLEARLY_BRIEFER = 0.165;
/** Two columns could be swapped unless the second is this much longer: three words beside one. */
const CLEARLY_LONGER = 0.2;
// What a puzzle show would call a puzzle. They are seldom the answers of a list.
const KINDS = /^\s*(thing|place|phrase|event|person|people|food|title|proverb|saying|idiom)s?\s*$/i;

/** Gives each column a meaning: as the uploader says, else by its name, else by what it holds. */
export function chooseColumns(table: Table, attempt: Attempt): Column[] | Refusal {
  const { sample: rows, names = [], ignored = [] } = table;
  const { columns: given, warn } = attempt;
  const width = Math.min(MAX_COLUMNS, Math.max(1, ...rows.map(widthOf)));
  if (given && width > given.length) {
    warn("columns-left-out", message("doubt.first-columns-only", { count: given.length }));
  }
  if (given) return [...given];
  const columns = Array<Column>(Math.max(width, names.findLastIndex(isFilled) + 1)).fill("-");
  const meaningAt = (at: number) => (ignored.includes(at) ? "-" : meaningOf(names[at] ?? ""));
  const meanings = [...columns.keys()].map(meaningAt);
  const free = () =>
    [...columns.keys()].filter((at) => columns[at] === "-" && valuesOf(rows, at)[0]);
  const holdsWords = (at: number) => share(valuesOf(rows, at), hasLetter) >= 0.5;
  const assign = (column: Column, at = -1) => {
    if (at >= 0 && !columns.includes(column)) columns[at] = column;
  };
  for (const one of ["answer", "category", "clue"] as const) assign(one, meanings.indexOf(one));
  assign("answer", meanings.indexOf("correct"));

  const eithers = free().filter((at) => meanings[at] === "either");
  if (columns.includes("answer")) {
    assign("clue", eithers[0]);
  } else {
    const unnamed = free().filter((at) => meanings[at] === undefined && holdsWords(at));
    // A column that is mostly empty, or that no game could play, can only be the clue.
    const fullest = Math.max(...unnamed.map((at) => valuesOf(rows, at).length));
    const isFull = (at: number) => valuesOf(rows, at).length > fullest / 2;
    const isPlayable = (at: number) =>
      share(valuesOf(rows, at), (text) => !whyUnplayable(text)) > 0.5;
    const likely = unnamed.filter((at) => isFull(at) && isPlayable(at));
    if (eithers.length === 0 && likely.length > 1) assign("category", repeating(rows, likely));
    const rivals = eithers.length > 0 ? eithers : likely.filter((at) => columns[at] === "-");
    const scores = rivals.map((at) => answerScore(rows, at, names[at], attempt.language));
    const [best, first = 0, second = 0] = [Math.max(...scores), ...scores];
    const areAlike = eithers.length === 0 && rivals.length > 2 && best - Math.min(...scores) < 0.1;
    if (areAlike || (rivals.length === 0 && names.length > 0 && rows[0])) {
      return ambiguous(rows, columns.length, free().filter(holdsWords), attempt);
    }
    // The first column is the answer, unless another looks clearly more like one.
    const isOutdone = best > 0.84 && best - first > CLEARLY_BRIEFER && !table.termFirst;
    const winner = isOutdone ? scores.findIndex((score) => score > best - 0.05) : 0;
    const [answer = unnamed[0] ?? free()[0] ?? 0, other] = [
      rivals[winner],
      rivals[winner === 0 ? 1 : 0],
    ];
    assign("answer", answer);
    assign(
      "clue",
      other ?? (eithers[0] === undefined ? unnamed.find((at) => columns[at] === "-") : undefined),
    );
    const areLanguages = eithers.some((at) => languageOf(names[at] ?? ""));
    const couldSwap = areLanguages || (eithers.length === 0 && first - second < CLEARLY_LONGER);
    if (other !== undefined && couldSwap) {
      const exampleIn = (at: number) => excerpt(valuesOf(rows, at)[0] ?? "");
      const doubt = message("doubt.answer-column", {
        column: answer + 1,
        text: exampleIn(answer),
        other: other + 1,
        otherText: exampleIn(other),
      });
      const swapped = columns.with(answer, columns[other] ?? "-").with(other, "answer");
      warn("column-order", doubt, { columns: swapped.join() });
    }
  }

  // A number on a few rows is less likely a column than the end of the cell before it.
  const isSparse = (at: number) => at > 0 && valuesOf(rows, at).length < rows.length / 2;
  const isOwn = (at: number) =>
    ["-", "choice"].includes(meanings[at] ?? "") || (names[0] && at >= names.length);
  const left = free().filter((at) => !isOwn(at) && (holdsWords(at) || isSparse(at)));
  if (left[0] !== undefined) {
    const labels = left.map((at) => excerpt(names[at] ?? "", 30) || at + 1);
    const used = columns.with(left[0], columns.includes("clue") ? "category" : "clue");
    warn("columns-left-out", message("doubt.columns-left-out", { labels }), {
      columns: used.join(),
    });
  }
  return columns;
}

function answerScore(rows: readonly Row[], at: number, name = "", language = ""): number {
  const named = languageOf(name);
  if (meaningOf(name)) return named && isSameLanguage(named, language) ? 2 : 1;
  const full = rows.filter((row) => widthOf(row) > 1);
  return mean(valuesOf(full, at), (value) => (KINDS.test(value) ? 0.5 : brevity(value)));
}

/** Of the columns whose values mostly come more than once, the one with the fewest values. */
function repeating(rows: readonly Row[], candidates: readonly number[]): number | undefined {
  const valuesIn = ({ cells }: Row) => candidates.map((at) => cells[at]?.trim().toLowerCase());
  // A row that is there twice says nothing about its columns.
  const distinct = [...new Map(rows.map(valuesIn).map((row) => [row.join("\0"), row])).values()];
  const tallies = candidates.map((at, position) => {
    const values = distinct.map((row) => row[position]).filter(isFilled);
    const repeats = share(values, (value) => values.indexOf(value) !== values.lastIndexOf(value));
    const isShort = share(values, (value) => value.length <= MAX_LENGTH.category) > 0.5;
    return { at, repeats: isShort ? repeats : 0, kinds: new Set(values).size };
  });
  return tallies.filter(({ repeats }) => repeats > 0.5).sort((a, b) => a.kinds - b.kinds)[0]?.at;
}

function ambiguous(rows: readonly Row[], width: number, worded: number[], { warn }: Attempt) {
  const fitsCategories =
    rows.length < 100 && rows.every((row) => row.text.length < MAX_LENGTH.category);
  const meanings = ["answer", "clue", fitsCategories ? "category" : "-"];
  const columns = Array.from({ length: width }, (_, at) => meanings[worded.indexOf(at)] ?? "-");
  const first = cite(rows[0] as Row);
  warn("column-order", message("doubt.unclear-columns", first), { columns: columns.join() });
  return refuse("unreadable-list", message("import.unclear-columns", first));
}
