import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { separatorPattern, splitCells } from "./cells";
import { repeatingColumn } from "./columns";
import { MAX_COLUMNS, MAX_ROW_LENGTH, MAX_ROWS, tooManyEntries } from "./limits";
import { DASH } from "./options";
import { outsideQuotes, TABLE_SEPARATORS } from "./separator";
import { breather, countWords, isFilled, sample, share } from "./table";
import type { Line, Reading, Row, Warn } from "./table";

const LONGEST_PHRASE = 80;
// Chinese, Japanese and Arabic.
const OTHER_COMMAS = ["，", "、", "،"];
const PAIR_SEPARATORS = ["\t", DASH, ":", "=", ","];

/** What stands between the answers of a file that is one line, if anything does. */
export function separatorInLine({ text }: Line): string | undefined {
  const plain = outsideQuotes(text).trim();
  const pieces = (mark: string) => plain.split(separatorPattern(mark)).filter(isFilled).length;
  const isPair = (mark: string) => pieces(mark) === 2 && pieces(",") < 4;
  if (isPair(DASH) || (isPair("\t") && countWords(plain) > 3)) return undefined;
  const marks = [...TABLE_SEPARATORS, DASH, ...OTHER_COMMAS].filter((mark) => pieces(mark) > 1);
  const [commonest] = marks.sort((a, b) => pieces(b) - pieces(a));
  const parts = commonest ? plain.split(separatorPattern(commonest)) : [];
  const phrases = parts.filter((part) => part.length <= LONGEST_PHRASE);
  if (phrases.join("").length > plain.length / 3) return commonest;
  return text.trim().length > LONGEST_PHRASE && /\s/.test(plain) ? " " : undefined;
}

/** Quizlet can put a whole set on one line, with a semicolon between its cards. */
export function* cardsInLine(line: Line): Work<readonly Line[] | Refusal> {
  const cards = outsideQuotes(line.text).split(";").slice(0, -1);
  const paired = (mark: string) => cards.every((card) => card.includes(mark));
  return cards.length > 1 && PAIR_SEPARATORS.some(paired) ? yield* cut([line], ";") : [line];
}

/** True for lines that each hold several answers, which line up in no columns. */
export function* isGrid(lines: readonly Line[], separator: string): Work<boolean> {
  if (!TABLE_SEPARATORS.includes(separator)) return false;
  const rows = sample(lines).map(({ text }) => ({
    cells: text.slice(0, MAX_ROW_LENGTH).split(separator, MAX_COLUMNS).filter(isFilled),
  }));
  yield;
  const cells = sample(rows.flatMap((row) => row.cells));
  const widths = rows.map((row) => row.cells.length);
  // Four even columns are as likely to be a table.
  const least = new Set(widths).size > 1 ? 4 : 5;
  if (Math.max(...widths) < least || share(widths, (width) => width >= 3) < 0.5) return false;
  if (share(cells, (cell) => countWords(cell) <= 2 && /\p{L}/u.test(cell)) < 0.9) return false;
  return (yield* repeatingColumn(rows, [0, 1, 2, 3])) === undefined;
}

/** Reads every piece of every line as an answer. */
export function* readRuns(
  lines: readonly Line[],
  separator: string,
  warn: Warn,
): Work<Reading | Refusal> {
  const pieces = yield* cut(lines, separator);
  if (isRefusal(pieces)) return pieces;
  const rows: Row[] = yield* splitCells(pieces, null, warn, separator);
  return { tables: [{ rows, columns: ["answer"] }], separator };
}

function* cut(lines: readonly Line[], separator: string): Work<Line[] | Refusal> {
  const mark = separator === " " ? "\\s" : separatorPattern(separator).source;
  const tired = breather();
  const pieces: Line[] = [];
  for (const { line, text } of lines) {
    const end = new RegExp(`${mark}|$`, "g");
    for (let start = 0; start < text.length; start = end.lastIndex) {
      const piece = text.slice(start, end.exec(text)?.index);
      if (isFilled(piece) && pieces.push({ line, text: piece }) > MAX_ROWS) return tooManyEntries();
      if (tired(piece)) yield;
    }
  }
  return pieces;
}
