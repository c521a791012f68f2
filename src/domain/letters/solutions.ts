import { LRUCache } from "lru-cache";
import type { Alphabet } from "./alphabet";
import { isPlainAscii, LETTER, toPuzzleCase } from "./letters";
import { respell } from "./stored-spellings";
import { bareLanguage } from "./language";

// A solution can often be written in several ways. Two are the same if they share a spelling.

const NORDIC = { Å: "AA" };
/** What people type when their keyboard lacks a letter, by language. */
const STAND_INS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  de: { Ä: "AE", Ö: "OE", Ü: "UE" },
  ...Object.fromEntries(["da", "nb", "nn", "no"].map((language) => [language, NORDIC])),
};

// Accents, and the vowel points of Hebrew and Arabic, may be left out. The marks of Hindi, Thai
// and their like are part of the spelling, as are the two that voice kana.
const OPTIONAL_MARK = String.raw`[\p{sc=Inherited}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{DI}]`;
const SPELLING = new RegExp(
  String.raw`${LETTER}|\p{N}|\u3099|\u309A|(?!${OPTIONAL_MARK})\p{M}`,
  "gu",
);

const conjunctions = new LRUCache<string, readonly string[]>({ max: 32, memoMethod: wordsForAnd });

/** Spanish has two: Y, and E before an I. */
function wordsForAnd(language: string): string[] {
  const format = new Intl.ListFormat([language, "en"], { type: "conjunction" });
  const joints = ["B", "I"].flatMap((next) => format.formatToParts(["A", next]));
  const words = joints.filter(({ type }) => type === "literal").map(({ value }) => value);
  return [...new Set(words.map((word) => toPuzzleCase(word, language)))];
}

/** Each has only letters, digits and the marks that matter, whatever the spacing or punctuation. */
function spellingsOf(text: string, alphabet: Alphabet): string[] {
  const { language } = alphabet;
  let spellings = [text];
  if (!isPlainAscii(text)) {
    const standIns = STAND_INS[bareLanguage(language)];
    const respelled = respell(text, language);
    const typed = respelled.replace(/./gu, (letter) => standIns?.[letter] ?? letter);
    // ß has no one-letter capital, so people who type in capitals write SS.
    spellings = [...new Set([text, respelled, typed])].map((each) => each.replace(/[ßẞ]/g, "SS"));
  }
  if (/[&＆]/.test(text)) {
    const words = ["", ...conjunctions.memo(language)];
    spellings = spellings.flatMap((each) => words.map((word) => each.replace(/[&＆]/g, word)));
  }
  return spellings.map((each) => alphabet.fold(each).match(SPELLING)?.join("") ?? "");
}

/** Makes the test of whether a solution is the same as one of these. All are in puzzle case. */
export function sameAsAny(
  solutions: readonly string[],
  alphabet: Alphabet,
): (text: string) => boolean {
  const known = new Set(solutions.flatMap((solution) => spellingsOf(solution, alphabet)));
  return (text) =>
    known.size > 0 && spellingsOf(text, alphabet).some((spelling) => known.has(spelling));
}
