import type { BuiltInWords, EnglishWord } from "../../domain/entries/vocabulary";
import type { Stock } from "../../domain/games/engine";
import { ENGLISH, isSameLanguage } from "../../domain/letters/language";
import { type Dictionary, readDictionary } from "./dictionary";
import { linesOf, once, readData } from "./files";
import { type BuiltInEntry, readStock } from "./stocks";

/** One language's words, in upper case. Each part is read when first asked for, and then kept. */
export interface LanguageWords {
  readonly language: string;
  readonly stocks: Readonly<Record<Stock, () => readonly BuiltInEntry[]>>;
  /** Every accepted guess of one length, folded by the language's alphabet. */
  readonly dictionary: (length: number) => ReadonlySet<string>;
  /** A word of the dictionary as it is written, with its accents. */
  readonly spelling: (folded: string) => string;
  /** Dictionary words, folded, that are accepted as guesses but that a hint must not offer. */
  readonly unsuggested: () => ReadonlySet<string>;
  /** Everyday words, short and inflected ones included, for reading phrases. */
  readonly reading: () => readonly EnglishWord[];
}

function wordsOnDemand(language: string): LanguageWords {
  const dictionaries = new Map<number, Dictionary>();
  function dictionaryOf(length: number): Dictionary {
    const dictionary = dictionaries.get(length) ?? readDictionary(language, length);
    dictionaries.set(length, dictionary);
    return dictionary;
  }

  return {
    language,
    stocks: {
      common: once(() => readStock(language, "common")),
      themed: once(() => readStock(language, "themed")),
      phrases: once(() => readStock(language, "phrases")),
    },
    dictionary: (length) => dictionaryOf(length).words,
    spelling: (folded) => dictionaryOf(folded.length).spellings.get(folded) ?? folded,
    unsuggested: once(() => new Set(linesOf(readData(`${language}/unsuggested-words.txt`)))),
    reading: once(() => readTiers(`${language}/reading-words.tsv`)),
  };
}

// A request waits while this is read, so its 60,000 lines are cut without an array for each.
function readTiers(file: string): EnglishWord[] {
  return linesOf(readData(file))
    .slice(1)
    .map((line) => {
      const tab = line.indexOf("\t");
      return { word: line.slice(0, tab), tier: Number(line.slice(tab + 1)) };
    });
}

const english = wordsOnDemand(ENGLISH);
const everyLanguage = [english, ...["es", "fr", "de"].map(wordsOnDemand)];

export const LANGUAGES_WITH_WORDS: readonly string[] = everyLanguage.map(
  ({ language }) => language,
);

/** The built-in words for a tag such as `es` or `es-MX`, or null if its language has none. */
export function wordsIn(tag: string): LanguageWords | null {
  return everyLanguage.find(({ language }) => isSameLanguage(language, tag)) ?? null;
}

export const STOCKS = english.stocks;

export const builtInWords: BuiltInWords = {
  common: STOCKS.common,
  themed: STOCKS.themed,
  english: english.reading,
  dictionary: english.dictionary,
  unsuggested: english.unsuggested,
};
