import { readFileSync } from "node:fs";
import { alphabetOf } from "../../domain/letters/alphabet";
import { ENGLISH } from "../../domain/letters/language";
import { itemAt } from "../../domain/random";
import { linesOf, readData } from "./files";

export const DICTIONARY_LENGTHS: readonly number[] = [4, 5, 6, 7, 8];
export const LANGUAGES_WITH_RARE_GUESSES: readonly string[] = ["es", "fr"];

/** The familiar guesses of one length. */
export interface Dictionary {
  /** Each as the language's alphabet folds it: ECOLE. */
  readonly words: ReadonlySet<string>;
  /** How those with accents are written: ÉCOLE. */
  readonly spellings: ReadonlyMap<string, string>;
}

export function readDictionary(language: string, length: number): Dictionary {
  if (language === ENGLISH) return { words: readEnglish(length), spellings: new Map() };
  if (!DICTIONARY_LENGTHS.includes(length)) return { words: new Set(), spellings: new Map() };

  const text = readData(`${language}/guesses-${length}.txt`);
  const written = linesOf(text);
  const folded = foldedLinesOf(text, language);
  const spellings = new Map<string, string>();
  folded.forEach((word, line) => {
    if (word !== written[line]) spellings.set(word, itemAt(written, line));
  });
  return { words: new Set(folded), spellings };
}

/** The other accepted guesses of one length: how each is written, by its folded form. */
export function readRareGuesses(language: string, length: number): Map<string, string> {
  if (!LANGUAGES_WITH_RARE_GUESSES.includes(language) || !DICTIONARY_LENGTHS.includes(length)) {
    return new Map();
  }
  // The first line is the notice of its licence.
  const text = readData(`${language}/rare-guesses-${length}.txt`).replace(/^#.*\s+/, "");
  const written = linesOf(text);
  return new Map(foldedLinesOf(text, language).map((word, line) => [word, itemAt(written, line)]));
}

function foldedLinesOf(text: string, language: string): string[] {
  const alphabet = alphabetOf(language);
  return linesOf(text.replace(/[^A-Z\s]/g, (letter) => alphabet.key(letter)));
}

// Scanning the JSON text for one length is quicker than parsing all 275,000 words, and keeps none
// of the others in memory.
function readEnglish(length: number): Set<string> {
  const json = readFileSync(require.resolve("an-array-of-english-words"), "latin1");
  const quoted = json.match(new RegExp(`"[a-z]{${length}}"`, "g")) ?? [];
  return new Set(quoted.map((word) => word.slice(1, -1).toUpperCase()));
}
