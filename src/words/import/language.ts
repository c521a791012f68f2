import type { Entry } from "../../domain/entries/entry";
import { ENGLISH } from "../../domain/letters/language";
import { message } from "../../domain/message";
import { LANGUAGES_WITH_WORDS, wordsIn } from "../built-in";
import { answersFrom } from "./check";
import type { Warn } from "./doubts";
import { share } from "./rows";

// The first that fits wins: Japanese also has Chinese characters, and Ukrainian Russian letters.
const TELLTALE_LETTERS = Object.entries({
  ja: /[\p{sc=Hira}\p{sc=Kana}]/u,
  ko: /\p{sc=Hangul}/u,
  zh: /\p{sc=Han}/u,
  uk: /[іїєґ]/i,
  ru: /\p{sc=Cyrillic}/u,
  el: /\p{sc=Greek}/u,
  he: /\p{sc=Hebrew}/u,
  fa: /[پچژگ]/,
  ar: /\p{sc=Arabic}/u,
  hi: /\p{sc=Devanagari}/u,
  th: /\p{sc=Thai}/u,
  pl: /[łżś]/i,
  tr: /[ıİğş]/,
  es: /[ñ¿¡]/i,
  de: /ß/,
  fr: /œ/i,
});
// Two letters spell a word in every language, and what has a digit is a word in none.
const WORD = /(?<![\p{L}\p{M}\d])(?![A-Z]{1,2}(?![\p{L}\p{M}]))[\p{L}\p{M}]+(?![\p{L}\p{M}\d])/gu;
const vocabularies = new Map<string, ReadonlySet<string>>();

function vocabularyOf(language: string): ReadonlySet<string> {
  const known =
    vocabularies.get(language) ??
    new Set(
      wordsIn(language)
        ?.reading()
        .map(({ word }) => word),
    );
  vocabularies.set(language, known);
  return known;
}

/** For a list with no language named, which would be played as English. */
export function checkLanguage(
  entries: readonly Entry[],
  asWritten: readonly string[],
  warn: Warn,
): void {
  const words = answersFrom(entries).join("\n").match(WORD) ?? [];
  const shareOf = (language: string) => share(words, (word) => vocabularyOf(language).has(word));
  const english = shareOf(ENGLISH);
  if (words.length === 0 || english >= 0.9) return;

  const [best] = LANGUAGES_WITH_WORDS.filter((language) => language !== ENGLISH)
    .map((language) => ({ language, known: shareOf(language) }))
    .sort((one, other) => other.known - one.known);
  // Many French and Spanish words are English ones too, so a better fit counts as well.
  const byWords = best && best.known >= 0.5 && best.known > english ? best.language : undefined;
  if (english > 0.5 && !byWords) return;
  // Capitals hide some letters: "ı" and "i" both become "I".
  const text = asWritten.join("").slice(0, 10_000);
  const language = byWords ?? TELLTALE_LETTERS.find(([, letters]) => letters.test(text))?.[0];
  warn("language", message("doubt.not-english"), language ? { language } : undefined);
}
