// How much a text looks like an answer, in any language. Readings and columns are chosen by it.
import { MAX_LENGTH } from "./limits";
import { withoutMarkup, withoutNotes, withoutNumbering } from "./markup";

// A comma or a colon belongs to a phrase if a space follows it, or digits surround it.
const FOREIGN_MARK =
  /[^\p{L}\p{M}\p{N}\p{Pd}\p{Pi}\p{Pf}\p{Cf}\p{Sc}\p{Zs}'".,;:&!?¿¡()%…，、。،]|[,;:][^\s\d]|\D[,;]\d|\s\p{Pd}+\s|--|\S(?:—|\.\.\.)\S| {2}/u;
const LONGEST_PHRASE = 12;
// Japanese and Korean each mix several scripts, which count as one here.
const SCRIPTS = [
  /\p{sc=Latin}/u,
  /\p{sc=Cyrillic}/u,
  /\p{sc=Greek}/u,
  /\p{sc=Arabic}/u,
  /\p{sc=Hebrew}/u,
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u,
];

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** UTF-8 that was read as Windows-1252, such as "Ã©" for "é". */
export function isGarbled(text: string): boolean {
  return /[ÃÅÎÏÐÑ][\u00a1-\u00bf]|â€/.test(text);
}

/** Counts no further than 20, which is all that a guess needs. */
export function countWords(text: string): number {
  return text.trim().split(/\s+/, 20).length;
}

function bare(cell: string): string {
  return withoutNotes(withoutNumbering(withoutMarkup(cell.slice(0, 500)).trim()));
}

/** 1 for a word, less for a phrase, and little for what still has a separator or a number in it. */
export function likeness(cell: string): number {
  const text = bare(cell);
  if (!hasLetter(text)) return 0;
  if (text.length > MAX_LENGTH.answer) return 0.1;
  const words = countWords(text);
  const size = words === 1 ? 1 : words <= LONGEST_PHRASE ? 0.8 : 0.6;
  return size * (FOREIGN_MARK.test(text) ? 0.3 : /(^|\s)\d+($|\s)/.test(text) ? 0.7 : 1);
}

/** Tells an answer from its clue: 1 for one word, 0.85 for two, and 0.05 less for each after 3. */
export function brevity(cell: string): number {
  const words = countWords(bare(cell));
  return words <= 2 ? 1.15 - 0.15 * words : Math.max(0.5, 0.9 - 0.05 * words);
}

export function hasStrayMark(text: string): boolean {
  return FOREIGN_MARK.test(text);
}

function scriptsOf(text: string): string {
  if (/^[ -~]*$/.test(text)) return "0";
  return SCRIPTS.flatMap((letters, at) => (letters.test(text) ? at : [])).join();
}

/** Makes a test for a text that mixes scripts, or is in another than most of `texts`. */
export function otherScriptTest(texts: readonly string[]): (text: string) => boolean {
  const counts = new Map<string, number>();
  for (const scripts of texts.map(scriptsOf)) counts.set(scripts, (counts.get(scripts) ?? 0) + 1);
  const [usual] = [...counts]
    .filter(([scripts]) => !scripts.includes(","))
    .sort((a, b) => b[1] - a[1]);
  return (text) => hasLetter(text) && scriptsOf(text) !== usual?.[0];
}
