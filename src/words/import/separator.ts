import type { Work } from "../../domain/work";
import { GAP, separatorPattern } from "./cells";
import { repeatingColumn } from "./columns";
import { isPlainHeader, MAX_ROWS_ABOVE_HEADER } from "./header";
import { MAX_COLUMNS } from "./limits";
import { withoutNumbering } from "./numbering";
import { DASH } from "./options";
import { countWords, sample, share, type Line, type Warn } from "./table";

/** Programs write these. */
export const TABLE_SEPARATORS = ["\t", "|", ";", ","];
const SEPARATORS = [...TABLE_SEPARATORS, DASH, "=", ":", GAP];
const LOOKED_AT_LENGTH = 500;

/** The separator under which one of the first lines is a header. */
export function headerSeparator(lines: readonly Line[]): string | undefined {
  for (const { text } of lines.slice(0, MAX_ROWS_ABOVE_HEADER)) {
    const cells = (separator: string) => split(text.slice(0, LOOKED_AT_LENGTH), separator);
    const found = TABLE_SEPARATORS.find((separator) => isPlainHeader(cells(separator)));
    if (found) return found;
  }
  return undefined;
}

/** What stands between the columns, or null if every line is one answer. */
export function* guessSeparator(
  lines: readonly Line[],
  hasColumns: boolean,
  warn: Warn,
): Work<string | null> {
  const texts = sample(lines).map(({ text }) => outsideQuotes(text));
  const candidates = [];
  for (const separator of SEPARATORS) {
    candidates.push(weigh(texts, separator));
    yield;
  }
  const found = candidates.filter(({ present }) => present > 0).sort((a, b) => b.score - a.score);
  for (const { separator, present, tight } of found) {
    if (hasColumns || separator === "\t" || (tight && present >= 0.3)) return separator;
    if (present >= 0.5 && [DASH, "|", "="].includes(separator)) return separator;
    if (present < 0.7) continue;
    const rows = texts.map((text) => ({ cells: split(text, separator) }));
    if ((yield* repeatingColumn(rows, [0, 1])) !== undefined) return separator;
    if (share(rows, ({ cells }) => countWords(cells[0] ?? "") > 1) > 0.5) continue;
    warn(
      "separator",
      `Lines were split at "${separator}". To keep them whole, send separator=none.`,
    );
    return separator;
  }
  const doubt = found.find(({ present, tight }) => present >= 0.3 || tight);
  if (doubt) {
    const advice = "If it separates columns, name it with separator=.";
    warn("separator", `Lines with "${doubt.separator}" were kept whole. ${advice}`);
  }
  return null;
}

/** The start of a line, without its numbering and with a letter in place of each quoted cell. */
export function outsideQuotes(text: string): string {
  let quoted = 0;
  const start = text.slice(0, LOOKED_AT_LENGTH);
  const unnumbered = start.includes("\t") ? start : withoutNumbering(start);
  return unnumbered
    .replace(/(?:"[^"]*")+/g, (cell) => `q${cell.length}${quoted++}q`)
    .replace(/^ +/, "");
}

/** People type a space after a comma in a phrase; programs write none between cells. */
export function isTight(texts: readonly string[], separator: string): boolean {
  if (!TABLE_SEPARATORS.includes(separator)) return false;
  const mark = separatorPattern(separator).source;
  const tight = new RegExp(`${mark}(?!\\s|\\d{3}\\b)|\\D${mark}\\d`);
  const holding = texts.filter((text) => text.includes(separator));
  return share(holding, (text) => tight.test(text)) >= 0.5;
}

function weigh(texts: readonly string[], separator: string) {
  const pattern = separatorPattern(separator);
  const anyMark = /[\t|;,=:]|\s[-–—]\s/;
  const holds = (text: string) => pattern.test(separator === GAP ? text.trim() : text);
  // Tabs that stand only at the ends of lines are indentation.
  const indents = separator === "\t" && !texts.some((text) => text.trim().includes("\t"));
  const present = indents ? 0 : share(texts, holds);
  const first = share(texts, (text) => holds(text) && text.search(pattern) <= text.search(anyMark));
  const tight = isTight(texts, separator);
  // Of those on every line, the one that is least likely to be punctuation wins.
  const rarity = 1 - SEPARATORS.indexOf(separator) / SEPARATORS.length;
  const strength = separator === "\t" ? 3 : separator === GAP ? 0.5 : tight ? 1.5 : 1;
  return { separator, present, tight, score: present * strength + first / 10 + rarity / 100 };
}

function split(text: string, separator: string): string[] {
  return text.split(separatorPattern(separator), MAX_COLUMNS);
}
