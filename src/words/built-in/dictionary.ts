import { readFileSync } from "node:fs";
import { alphabetOf } from "../../domain/letters/alphabet";
import { ENGLISH } from "../../domain/letters/language";
import { itemAt } from "../../domain/random";
import { linesOf, readData } from "./files";

export const DICTIONARY_LENGTHS: readonly number[] = [4, 5, 6, 7, 8];

/** The accepted guesses of one length. */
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
  const alphabet = alphabetOf(language);
  const written = linesOf(text);
  const folded = linesOf(text.replace(/[^A-Z\s]/g, (letter) => alphabet.key(letter)));
  const spellings = new Map<string, string>();
  folded.forEach((word, line) => {
    if (word !== written[line]) spellings.set(word, itemAt(written, line));
  });
  return { words: new Set(folded), spellings };
}

// Scanning the JSON text for one length is quicker than parsing all 275,000 words, and keeps none
// of the others in memory.
function readEnglish(length: number): Set<string> {
  const json = readFileSync(require.resolve("an-array-of-english-words"), "latin1");
  const quoted = json.match(new RegExp(`"[a-z]{${length}}"`, "g")) ?? [];
  return new Set(quoted.map((word) => word.slice(1, -1).toUpperCase()));
}
