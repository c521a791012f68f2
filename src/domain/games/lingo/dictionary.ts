import { likelyPools } from "../../coach/pools";
import { type Word, wordsShaped } from "../../coach/word-index";
import type { BuiltInWords, Lexicon, WordPool } from "../../entries/lexicon";
import type { Alphabet } from "../../letters/alphabet";
import { characters } from "../../letters/letters";
import { select, shared, visit, type Work } from "../../work";
import { type Demand, obeys } from "./hard-mode";
import type { LingoOptions, LingoState, MarkedWord } from "./types";

const suggestible = new WeakMap<ReadonlySet<string>, () => Work<readonly Word[]>>();

const foldedText = ({ keys }: Word) => (typeof keys === "string" ? keys : keys.join(""));

/** The words that the answer is likely to be among, the likeliest first. Each is a valid guess. */
export function poolsOf(
  options: LingoOptions,
  { category, clue }: Partial<Pick<LingoState, "category" | "clue">>,
  lexicon: Lexicon,
): WordPool[] {
  const stock = (options.category ?? category) ? "themed" : "common";
  return likelyPools(lexicon, stock, { vocabulary: options.vocabulary, clue });
}

export function* isKnown(
  word: string,
  pools: readonly WordPool[],
  builtIn: BuiltInWords | null,
  alphabet: Alphabet,
): Work<boolean> {
  const folded = alphabet.fold(word);
  const { length } = characters(folded);
  if (builtIn?.dictionary(length).has(folded)) return true;
  yield;
  if (builtIn?.rareGuesses(length).has(folded)) return true;
  // The last pool includes every word of those before it.
  const pooled = yield* wordsShaped(word, pools.at(-1) ?? [], alphabet);
  return (yield* select(pooled, (known) => foldedText(known) === folded)).length > 0;
}

/** The dictionary's words that a hint may offer. */
export function* suggestibleWords(
  builtIn: BuiltInWords | null,
  length: number,
): Work<readonly Word[]> {
  if (!builtIn) return [];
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
  yield* visit([...dictionary], (keys) => {
    if (!unsuggested.has(keys))
      words.push({ text: builtIn.spelling(keys), keys, weight: 1, entry: null });
  });
  return words;
}

/** Those of `words` that the rules would accept as the next guess. */
export function stillOpen(
  words: readonly Word[],
  guesses: readonly MarkedWord[],
  demands: readonly Demand[],
  alphabet: Alphabet,
): Work<Word[]> {
  const guessed = guesses.map(({ word }) => alphabet.fold(word));
  return select(words, (word) => obeys(word.keys, demands) && !guessed.includes(foldedText(word)));
}
