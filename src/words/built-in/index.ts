import type { BuiltInWords, ReadingWord } from "../../domain/entries/lexicon";
import type { Stock } from "../../domain/games/engine";
import { ENGLISH, isSameLanguage } from "../../domain/letters/language";
import { readDictionary, readRareGuesses } from "./dictionary";
import { linesOf, once, readData } from "./files";
import { type StockByLevel, stockOnDemand } from "./stocks";

/** All of one language's words, with the phrases, which no hint may read. */
export interface LanguageWords extends BuiltInWords {
  readonly language: string;
  readonly stocks: Readonly<Record<Stock, StockByLevel>>;
}

function onceForEachLength<Value>(load: (length: number) => Value): (length: number) => Value {
  const loaded = new Map<number, Value>();
  return (length) => {
    const value = loaded.get(length) ?? load(length);
    loaded.set(length, value);
    return value;
  };
}

function wordsOnDemand(language: string): LanguageWords {
  const dictionaryOf = onceForEachLength((length) => readDictionary(language, length));

  return {
    language,
    stocks: {
      common: stockOnDemand(language, "common"),
      themed: stockOnDemand(language, "themed"),
      phrases: stockOnDemand(language, "phrases"),
    },
    dictionary: (length) => dictionaryOf(length).words,
    spelling: (folded) => dictionaryOf(folded.length).spellings.get(folded) ?? folded,
    rareGuesses: onceForEachLength((length) => readRareGuesses(language, length)),
    unsuggested: once(() => new Set(linesOf(readData(`${language}/unsuggested-words.txt`)))),
    reading: once(() => readTiers(`${language}/reading-words.tsv`)),
  };
}

// A request waits while this is read, so its 60,000 lines are cut without an array for each.
function readTiers(file: string): ReadingWord[] {
  return linesOf(readData(file))
    .slice(1)
    .map((line) => {
      const tab = line.indexOf("\t");
      return { word: line.slice(0, tab), tier: Number(line.slice(tab + 1)) };
    });
}

export const englishWords = wordsOnDemand(ENGLISH);
const everyLanguage = [englishWords, ...["es", "fr", "de"].map(wordsOnDemand)];

export const LANGUAGES_WITH_WORDS: readonly string[] = everyLanguage.map(
  ({ language }) => language,
);

/** The built-in words for a tag such as `es` or `es-MX`, or null if its language has none. */
export function wordsIn(tag = ENGLISH): LanguageWords | null {
  return everyLanguage.find(({ language }) => isSameLanguage(language, tag)) ?? null;
}
