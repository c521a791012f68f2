// The ways in which a text may be laid out, and how likely each is before it has been tried.
import { countWords, hasLetter } from "../likeness";
import { DASH, GAP, type Attempt } from "../options";
import { isFilled, mean, share, type Line } from "../rows";
import { isTight, outsideQuotes, splitAt, TABLE_SEPARATORS } from "./cells";

export interface Layout {
  /** Null when every line is one cell. */
  readonly separator: string | null;
  /** Every cell is an answer. Otherwise the cells form columns. */
  readonly isRuns: boolean;
  /** What the marks alone say for it or against it, on the scale of `likeness`. */
  readonly odds: number;
  /** The part of the lines that have the separator. */
  readonly present: number;
}

export const USUAL_SEPARATORS = [...TABLE_SEPARATORS, DASH, "=", ":", GAP];
// Chinese, Japanese and Arabic.
const OTHER_COMMAS = ["，", "、", "،"];
const SYMBOLS = /(?<=[\p{L}\d] ?)(?:(?![,;|"'()[\]{}])[\p{P}\p{S}]){1,8}(?= ?[\p{L}\d"(¿¡])/gu;
const PUNCTUATION = /^[-‐–\p{Pi}\p{Pf}\p{Sc}&%¿¡，、،。=:.!?…_]$/u;
// A worksheet's numbered words, set in columns: "1. cat    6. pig".
const NEXT_IN_NUMBER = /^\s*(?!1\D)\d+[.)] +\p{L}+\s*$/u;
const LONGEST_PHRASE = 80;

export function layoutsOf(lines: readonly Line[], attempt: Attempt): Layout[] {
  const whole = { separator: null, isRuns: false, odds: 0, present: 0 };
  const named = attempt.separator;
  if (named === null) return [whole];
  const texts = lines.map(({ text }) => outsideQuotes(text));
  const areCounted = share(texts, (text) => /\p{L}.* [\d.,]*\d$/u.test(text)) >= 0.8 && texts[1];
  const layouts: Layout[] = [];
  for (const separator of named === undefined ? separatorsIn(texts) : [named]) {
    const rows = texts.map((text) => splitAt(text, separator));
    const present = share(rows, (cells) => cells.length > 1);
    if (present === 0 && !named) continue;
    const [credit, cost] = weightOf(separator, lines);
    const filled = rows.map((cells) => cells.filter(isFilled));
    const afterAnother = share(rows, ([first = ""]) => /[\t|;=:]|,\S|\s[-–—]\s/.test(first));
    const spareWords = mean(filled, (cells) => Math.max(0, cells.filter(isShort).length - 2));
    const odds = present * credit - (1 - present) * cost - 0.1 * afterAnother - 0.07 * spareWords;
    const makesColumns =
      named ?? (separator === " " ? areCounted : !OTHER_COMMAS.includes(separator));
    const layout = { separator, present, odds, isRuns: false };
    if (makesColumns && !attempt.runs) layouts.push(layout);
    const ofRuns = oddsOfRuns(rows, separator, lines, attempt) + present * Math.max(0, credit);
    if (ofRuns > -Infinity) layouts.push({ ...layout, isRuns: true, odds: ofRuns });
  }
  const isSplit = named !== undefined || !!attempt.runs || !!attempt.columns?.[1];
  return isSplit && layouts.length > 0 ? layouts : [whole, ...layouts];
}

const isShort = (cell: string) => countWords(cell) <= 2 && hasLetter(cell);

/** The usual separators, and whatever other symbols come on most lines, such as "///" or "->". */
function separatorsIn(texts: readonly string[]): string[] {
  const on = (mark: string) => share(texts, (text) => text.includes(mark));
  const symbols = new Set(texts.slice(0, 30).flatMap((text) => text.match(SYMBOLS) ?? []));
  const isRepeated = (mark: string) => texts.length > 1 && on(mark) > (mark.length > 1 ? 0.5 : 0.8);
  const others = [...symbols].filter((mark) => !PUNCTUATION.test(mark) && isRepeated(mark));
  const isPartOfOther = (mark: string) =>
    others.some((other) => other !== mark && other.includes(mark) && on(other) >= on(mark));
  // Tabs that stand only at the ends of lines are indentation.
  const indents = !texts.some((text) => text.trim().includes("\t"));
  const marks = [...USUAL_SEPARATORS, ...others.slice(0, 4), ...OTHER_COMMAS, " "];
  return marks.filter((mark) => !isPartOfOther(mark) && !(mark === "\t" && indents));
}

/** What a separator says for a table where a line has it, and against one where a line lacks it. */
function weightOf(separator: string, lines: readonly Line[]): [credit: number, cost: number] {
  if (separator === "\t") return [0.3, 0];
  if (isTight(lines, separator)) return [0.15, 0.2];
  const isPunctuation = [",", ";", ":", " ", GAP].includes(separator);
  return isPunctuation ? [-0.1, 0.5] : [0, 0.55];
}

function oddsOfRuns(
  split: string[][],
  separator: string,
  lines: readonly Line[],
  attempt: Attempt,
) {
  const rows = split.map((cells) => cells.filter(isFilled));
  const [cells, widths, isOneLine] = [rows.flat(), rows.map((row) => row.length), !rows[1]];
  const headed = share(lines, (line) => line.heading !== undefined);
  if (attempt.columns?.[1] || (attempt.header && !attempt.runs && headed <= 0.5)) return -Infinity;
  if (attempt.separator && (attempt.runs || separator === " ")) return 2;
  if (separator === " ")
    return isOneLine && cells.join(" ").length > LONGEST_PHRASE ? -0.35 : -Infinity;
  if (attempt.runs) return 0;
  const marks = [...TABLE_SEPARATORS, ...OTHER_COMMAS, DASH, GAP, isOneLine && attempt.separator];
  if (!marks.includes(separator)) return -Infinity;
  if (share(rows, ([, next = ""]) => NEXT_IN_NUMBER.test(next)) > 0.6) return 1;
  const isTyped = !isTight(lines, separator);
  if (isOneLine) {
    const isCard =
      cells.length === 2 && (separator === DASH || (!isTyped && !cells.every(isShort)));
    return cells.length < 2 || separator === GAP || isCard ? -Infinity : 0.5 - 0.3 / cells.length;
  }
  // Only a table keeps empty cells between its words.
  const hasGap = (row: string[]) =>
    row.slice(row.findIndex(isFilled), row.findLastIndex(isFilled)).some((cell) => !isFilled(cell));
  if (share(split, hasGap) > 0.5) return -Infinity;
  const least = headed > 0.5 && isTyped && separator === "," ? 2 : 3;
  if (attempt.columns || share(widths, (width) => width >= least) < 0.5) return -Infinity;
  const isUneven = new Set(widths).size > 1 && Math.max(...widths) >= 4;
  // The longer a row is, the less likely it is a phrase, whatever its cells hold.
  const needed = cells.length / rows.length >= 8 ? 0.6 : 0.9;
  return share(cells, isShort) < needed ? -Infinity : -0.16 + (isUneven ? 0.15 : 0) + 0.2 * headed;
}
