import { message } from "../../../domain/message";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import type { Warn } from "../doubts";
import { readJson } from "../formats/json";
import { jsonIn } from "../formats/json-syntax";
import { countWords } from "../likeness";
import { MAX_ROSTER_NAMES } from "../limits";
import { DASH } from "../options";
import { cite, isFilled, share, widthOf, type Line, type Row } from "../rows";
import { cutLines, outsideQuotes } from "../text/cells";
import { linesOf } from "../text/lines";
import { hasTitleWords } from "../text/titles";
import { holdsNames, rosterMeaningOf } from "./headers";
import { hasEmail, looksLikeId } from "./names";

/** Chinese, Japanese and Arabic. They stand between names, and never within one. */
export const OTHER_COMMAS = ["，", "、", "،", "；"];
// A comma may be part of a name, so it comes late.
const SEPARATORS = ["\t", "|", ";", ...OTHER_COMMAS, ",", DASH];
// Room for the staff and the parents that a school's export has among its pupils.
export const MAX_ROSTER_LINES = 10 * MAX_ROSTER_NAMES;
const MAX_ROWS_ABOVE_HEADER = 10;
// As a mail program writes it after a name, which may be in quotes.
const BRACKETED_EMAIL = / ?<[^\s<>@]+@[^\s<>]+>/g;
const TITLE =
  /\b(class|roster|register|pupils|students|period|clase|lista|classe|liste|klasse\w*)\b|:/i;

export interface RosterTable {
  readonly separator: string | null;
  readonly header?: readonly string[];
  readonly rows: readonly Row[];
  /** The header and the rows, without titles. */
  readonly top: readonly Row[];
}

/** Cuts a roster into cells, and sets its titles and its header apart. */
export function readTable(
  text: string,
  given: { separator?: string | null; header?: boolean },
  warn: Warn,
): RosterTable | Refusal {
  const json = given.separator === undefined ? jsonIn(text) : undefined;
  if (json !== undefined) {
    const reading = readJson(json, { header: false, warn });
    if (isRefusal(reading)) return reading;
    const rows = reading.top.slice(0, MAX_ROSTER_LINES + 1);
    const header = reading.tables[0]?.names;
    return header
      ? { separator: null, header, rows, top: rows }
      : withHeader(rows, null, given.header, warn);
  }
  const lines: Line[] = [];
  // A roster has no categories, so its headings are only passed over.
  const onDoubt: Warn = (code, doubt) => code !== "heading" && warn(code, doubt);
  for (const line of linesOf(text.replace(BRACKETED_EMAIL, ""), onDoubt)) {
    if (lines.push(line) > MAX_ROSTER_LINES) break;
  }
  const { separator = separatorIn(lines) } = given;
  // A long number before a name is an id, even where the ids count up.
  const sample = lines.filter(({ text }) => !/^\s*\d{4}/.test(text));
  return withHeader([...cutLines(lines, sample, separator, warn)], separator, given.header, warn);
}

function separatorIn(lines: readonly Line[]): string | null {
  const texts = lines.map(({ text }) => outsideQuotes(text).trim().replace(/[,;]$/, ""));
  const on = (mark: string) => share(texts, (text) => text.includes(mark));
  const edged = (mark: string) =>
    share(lines, ({ text }) => text.startsWith(mark) || text.endsWith(mark));
  const usual = SEPARATORS.find((mark) => on(mark) >= 0.5);
  // A spreadsheet's tabs count even on a few lines, and so do its empty first or last cells.
  return usual ?? (on("\t") > 0 ? "\t" : (SEPARATORS.find((mark) => edged(mark) >= 0.5) ?? null));
}

function withHeader(
  all: readonly Row[],
  separator: string | null,
  hasHeader: boolean | undefined,
  warn: Warn,
): RosterTable {
  if (hasHeader === false) return { separator, rows: all, top: all };
  // "Name,Mrs Amsel" may stand above the real header, which names more columns.
  const titles = countTitles(all);
  const scores = all.slice(0, MAX_ROWS_ABOVE_HEADER).map((row, at) => {
    // In the middle of a list of names, "Nom" is a name too.
    const couldBeHeader = at <= titles || widthOf(row) > 1;
    return couldBeHeader ? headerScore(row) : 0;
  });
  const named = Math.max(0, ...scores) > 0 ? scores.indexOf(Math.max(...scores)) : -1;
  const start = named >= 0 ? named : titles;
  const [first, ...below] = all.slice(start);
  const isPlain = named >= 0 && ((scores[named] ?? 0) > 1 || named <= titles);
  if (start > 0 && all[0] && !isPlain)
    warn("title", message("doubt.title", cite(all[0])), { header: false });

  const isGuess = named < 0 && !hasHeader && !!first && lacksWhatOthersHave(first, below);
  if (first && isGuess) warn("header", message("doubt.header", cite(first)), { header: false });
  const header = named >= 0 || hasHeader || isGuess ? first : undefined;
  // Lists that were pasted together repeat their header.
  const rows = all.slice(start).filter(({ text }) => text !== header?.text);
  return { separator, header: header?.cells, rows, top: all.slice(start) };
}

function headerScore({ cells }: Row): number {
  const meanings = cells.slice(0, 200).flatMap((cell) => rosterMeaningOf(cell) ?? []);
  return meanings.some(holdsNames) || meanings.length > 1 ? meanings.length : 0;
}

/** The lines at the top that are about the class, such as "Class 4B" or "Teacher: Mrs Amsel". */
function countTitles(rows: readonly Row[]): number {
  const countCells = (row: Row) => row.cells.filter(isFilled).length;
  const signs = [
    ({ text }: Row) => TITLE.test(text) || hasTitleWords(text.slice(0, 200)),
    (row: Row) => countCells(row) === 1,
    (row: Row) => widthOf(row) === 1 && countWords(row.text) > 5,
    (row: Row) =>
      countCells(row) === 1 &&
      /\p{L}.*\d|\d\p{L}/u.test(row.text.slice(0, 200)) &&
      !hasEmail(row.text),
  ];
  const isTitle = (row: Row, at: number) =>
    rows.length > at + 1 &&
    signs.some((sign) => sign(row) && share(rows.slice(at + 1), sign) <= 0.25);
  return rows.findIndex((row, at) => at === MAX_ROWS_ABOVE_HEADER || !isTitle(row, at));
}

/** A header in any language has a word where every other row has an address or an id. */
function lacksWhatOthersHave(first: Row, below: readonly Row[]): boolean {
  const differs = (has: (cell: string) => boolean) =>
    first.cells.some(
      (cell, at) => /^[\p{L}\s-]+$/u.test(cell) && below.every(({ cells }) => has(cells[at] ?? "")),
    );
  return below.length > 0 && (differs(hasEmail) || differs(looksLikeId));
}
