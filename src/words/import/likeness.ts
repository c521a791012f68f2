// How much a text looks like an answer, in any language. Readings and columns are chosen by it.
import { message } from "../../domain/message";
import type { Warn } from "./doubts";
import { MAX_LENGTH } from "./limits";
import { withoutMarkup, withoutNotes, withoutNumbering } from "./markup";
import { excerpt } from "./rows";

// A comma or a colon belongs to a phrase if a space follows it, or digits surround it.
const FOREIGN_MARK =
  /[^\p{L}\p{M}\p{N}\p{Pd}\p{Pi}\p{Pf}\p{Cf}\p{Sc}\p{Zs}'".,;:&!?¿¡()%…，、。،]|[,;:][^\s\d]|\D[,;]\d|\s\p{Pd}+\s|--|\S(?:—|\.\.\.)\S| {2}/u;
const LONGEST_PHRASE = 12;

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

/** Even the best reading of a letter, a page or a program is no list of words. */
export function doubtUnlikeWords(answers: readonly string[], warn: Warn): void {
  const sentences = answers.filter((text) => countWords(text) >= (/\.\s*$/.test(text) ? 6 : 10));
  const odd = answers.filter((text) => likeness(text) > 0.1 && likeness(text) < 0.6);
  const sizes = answers.slice(0, 40).map(countWords);
  const swings = sizes.slice(1).map((size, at) => (size - (sizes[at] ?? 0)) * (-1) ** at);
  if (swings.length >= 5 && (Math.min(...swings) >= 2 || Math.max(...swings) <= -2)) {
    warn("not-words", message("doubt.alternating-clues"));
  } else if (sentences[0] && sentences.length >= answers.length / 4) {
    warn("not-words", message("doubt.prose", { text: excerpt(sentences[0]) }));
  } else if (odd[0] && odd.length >= answers.length / 3) {
    warn("not-words", message("doubt.many-symbols", { text: excerpt(odd[0]) }));
  }
}
