import { LRUCache } from "lru-cache";
import { type Alphabet, alphabetOf } from "../../letters/alphabet";
import { type Word, wordsShaped } from "../../coach/word-index";
import type { Advice, Scene } from "../engine";
import { isEnglish } from "../../letters/language";
import { itemAt } from "../../random";
import type { BuiltInWords, Vocabulary } from "../../entries/vocabulary";
import { select, visit, type Work } from "../../work";
import { agrees, evidenceOf } from "./evidence";
import { freshestWord, spellGuess } from "./fallback";
import { bestSplit } from "./splitting";
import type { Lingo, LingoView } from "./types";

// In guess-and-answer pairs. An opening can afford more, because it is remembered.
const BUDGET = 200_000;
const OPENING_BUDGET = 2_000_000;

const openings = new WeakMap<readonly Word[], LRUCache<string, Advice<Lingo>>>();
const suggestible = new WeakMap<ReadonlySet<string>, readonly Word[]>();

export function* advise(
  { view, options }: Scene<Lingo>,
  _seat: number,
  { list, builtIn }: Vocabulary,
): Work<Advice<Lingo>> {
  const alphabet = alphabetOf(options.language);
  const inEnglish = isEnglish(options.language);
  const pool = list ?? (inEnglish ? builtIn.common() : []);
  const pooled = yield* wordsShaped(view.pattern, pool, alphabet);

  const isOpening = view.guesses.length === 0 && pooled.length > 0;
  const opening = `${view.pattern} ${Math.min(view.guessesLeft, 3)}`;
  const remembered = isOpening && openings.get(pooled)?.get(opening);
  if (remembered) return remembered;

  const dictionary = inEnglish ? yield* dictionaryWords(builtIn, options.length) : [];
  const evidence = evidenceOf(view, alphabet);
  const fitting = (words: readonly Word[]) => select(words, ({ keys }) => agrees(keys, evidence));
  let candidates = yield* fitting(pooled);
  if (candidates.length === 0 && inEnglish) {
    candidates = yield* preferEveryday(yield* fitting(dictionary), builtIn, alphabet);
  }
  if (candidates.length === 0) {
    const word = inEnglish
      ? yield* freshestWord(dictionary, view, alphabet)
      : yield* spellGuess(evidence, view, list, alphabet);
    return guess(word, "no word that I know fits, so I am going by how common letters are");
  }

  const advice = yield* chooseAmong(candidates, list ? [pooled, dictionary] : [dictionary], view);
  if (isOpening) {
    const known = openings.get(pooled) ?? new LRUCache({ max: 128 });
    openings.set(pooled, known.set(opening, advice));
  }
  return advice;
}

function* chooseAmong(
  candidates: readonly Word[],
  probes: readonly (readonly Word[])[],
  { guesses, guessesLeft }: LingoView,
): Work<Advice<Lingo>> {
  if (candidates.length === 1) {
    return guess(itemAt(candidates, 0).text, "it is the likeliest word that fits");
  }
  const word = yield* bestSplit({
    candidates,
    // The last guess has to be a possible answer. The one before it wins once for each group,
    // whether it is a possible answer or not.
    probes: guessesLeft === 1 ? [] : probes,
    candidateBonus: guessesLeft === 2 ? 0.5 : 1,
    budget: guesses.length === 0 ? OPENING_BUDGET : BUDGET,
  });
  const likely = `the ${candidates.length} likely answers`;
  return candidates.some(({ text }) => text === word.text)
    ? guess(word.text, `it is one of ${likely}`)
    : guess(word.text, `its marks will help to tell ${likely} apart`);
}

function* dictionaryWords(builtIn: BuiltInWords, length: number): Work<readonly Word[]> {
  yield;
  const dictionary = builtIn.dictionary(length);
  const known = suggestible.get(dictionary);
  if (known) return known;
  yield;
  const unsuggested = builtIn.unsuggested();
  const words: Word[] = [];
  yield* visit([...dictionary], (text) => {
    if (!unsuggested.has(text)) words.push({ text, keys: text, weight: 1, entry: null });
  });
  suggestible.set(dictionary, words);
  return words;
}

/** Someone who sets an answer is likelier to choose a word that people use. */
function* preferEveryday(words: Word[], builtIn: BuiltInWords, alphabet: Alphabet): Work<Word[]> {
  if (words.length < 2) return words;
  const fitting = new Set<string>();
  yield* visit(words, ({ text }) => fitting.add(text));
  const english = yield* wordsShaped(itemAt(words, 0).text, builtIn.english(), alphabet);
  const everyday = yield* select(english, ({ text }) => fitting.has(text));
  return everyday.length > 0 ? everyday : words;
}

function guess(word: string, grounds: string): Advice<Lingo> {
  return { move: { action: "guess", word }, reason: `Try ${word}: ${grounds}.` };
}
