import { type Word, wordsShaped } from "../../coach/word-index";
import type { BuiltInWords, Vocabulary, WordPool } from "../../entries/vocabulary";
import type { Alphabet } from "../../letters/alphabet";
import { isEnglish } from "../../letters/language";
import { characters } from "../../letters/letters";
import { select, shared, visit, type Work } from "../../work";
import { type Demand, obeys } from "./hard-mode";
import type { LingoOptions, MarkedWord } from "./types";

const suggestible = new WeakMap<ReadonlySet<string>, () => Work<readonly Word[]>>();

/** The words that the answer is likely to be among. Each is a valid guess. */
export function poolOf({ language, category }: LingoOptions, vocabulary: Vocabulary): WordPool {
  const { list, builtIn } = vocabulary;
  if (list || !isEnglish(language)) return list ?? [];
  return category === undefined ? builtIn.common() : builtIn.themed();
}

export function* isKnown(
  word: string,
  options: LingoOptions,
  vocabulary: Vocabulary,
  alphabet: Alphabet,
): Work<boolean> {
  const folded = alphabet.fold(word);
  if (vocabulary.builtIn.dictionary(characters(folded).length).has(folded)) return true;
  const pooled = yield* wordsShaped(word, poolOf(options, vocabulary), alphabet);
  const same = yield* select(
    pooled,
    ({ keys }) => (typeof keys === "string" ? keys : keys.join("")) === folded,
  );
  return same.length > 0;
}

/** The dictionary's words that a hint may offer. */
export function* suggestibleWords(builtIn: BuiltInWords, length: number): Work<readonly Word[]> {
  yield;
  const dictionary = builtIn.dictionary(length);
  const words = suggestible.get(dictionary) ?? shared(withoutBlocked(dictionary, builtIn));
  suggestible.set(dictionary, words);
  return yield* words();
}

function* withoutBlocked(dictionary: ReadonlySet<string>, builtIn: BuiltInWords): Work<Word[]> {
  yield;
  const unsuggested = builtIn.unsuggested();
  const words: Word[] = [];
  yield* visit([...dictionary], (text) => {
    if (!unsuggested.has(text)) words.push({ text, keys: text, weight: 1, entry: null });
  });
  return words;
}

/** Those of `words` that would be taken as the next guess. */
export function stillOpen(
  words: readonly Word[],
  guesses: readonly MarkedWord[],
  demands: readonly Demand[],
  alphabet: Alphabet,
): Work<Word[]> {
  const guessed = guesses.map(({ word }) => alphabet.fold(word));
  return select(words, ({ text, keys }) => obeys(keys, demands) && !guessed.includes(text));
}
