import { LRUCache } from "lru-cache";
import { type Alphabet, alphabetOf } from "../../letters/alphabet";
import { narrowed, type Word, wordsShaped } from "../../coach/word-index";
import type { Advice, Scene } from "../engine";
import { isEnglish } from "../../letters/language";
import { characters } from "../../letters/letters";
import { isWrittenIn, LATIN } from "../../letters/scripts";
import { type Message, message } from "../../message";
import { itemAt } from "../../random";
import type { BuiltInWords, Lexicon } from "../../entries/lexicon";
import { select, visit, type Work } from "../../work";
import { poolsOf, stillOpen, suggestibleWords } from "./dictionary";
import { agrees, type Evidence, evidenceOf } from "./evidence";
import { freshestWord, respellBlocked, spellGuess } from "./fallback";
import { demandsOf, obeys } from "./hard-mode";
import { bestSplit } from "./splitting";
import type { Lingo, LingoView } from "./types";
import { unmasked } from "./view";

// In guess-and-answer pairs. An opening can afford more, because it is remembered.
const BUDGET = 200_000;
const OPENING_BUDGET = 2_000_000;

const openings = new WeakMap<readonly Word[], LRUCache<string, Advice<Lingo>>>();

export function* advise(shown: Scene<Lingo>, _seat: number, lexicon: Lexicon): Work<Advice<Lingo>> {
  const scene = unmasked(shown);
  const { view, options, scripts } = scene;
  const { list } = lexicon;
  // The built-in words are all in the Latin script.
  const builtIn = scripts.includes(LATIN) ? lexicon.builtIn : null;
  const alphabet = alphabetOf(options.language);
  const pools = poolsOf(options, view, lexicon);
  const pooled = yield* wordsShaped(view.pattern, pools[0] ?? [], alphabet);

  const isOpening = view.guesses.length === 0 && pooled.length > 0;
  const opening = JSON.stringify([
    view.pattern,
    Math.min(view.guessesLeft, 3),
    view.category,
    view.clue,
    scripts,
  ]);
  const remembered = isOpening && openings.get(pooled)?.get(opening);
  if (remembered) return remembered;

  const dictionary = yield* suggestibleWords(builtIn, characters(view.pattern).length);
  const evidence = evidenceOf(view, alphabet);
  const demands = options.hardMode ? demandsOf(view.guesses, alphabet) : [];
  const isLegal = ({ text }: Word) => isWrittenIn(scripts, text);
  const fitting = (words: readonly Word[]) =>
    select(words, (word) => agrees(word.keys, evidence) && isLegal(word));
  let candidates: readonly Word[] = [];
  for (const pool of pools) {
    const fits = yield* fitting(yield* wordsShaped(view.pattern, pool, alphabet));
    candidates = yield* narrowed(fits, { category: view.category, clue: view.clue });
    if (candidates.length > 0) break;
  }
  if (candidates.length === 0 && builtIn) {
    candidates = yield* preferEveryday(yield* fitting(dictionary), builtIn, alphabet);
  }
  if (candidates.length === 0) {
    const open = yield* stillOpen(dictionary, view.guesses, demands, alphabet);
    const word = yield* guessBlind(open, evidence, scene, lexicon);
    return guess(word, message("hint.common-letters", { guess: word }));
  }

  const probes: (readonly Word[])[] = [];
  for (const words of list ? [yield* select(pooled, isLegal), dictionary] : [dictionary]) {
    probes.push(
      demands.length > 0 ? yield* select(words, ({ keys }) => obeys(keys, demands)) : words,
    );
  }
  const advice = yield* chooseAmong(candidates, probes, view);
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
    const word = itemAt(candidates, 0).text;
    return guess(word, message("hint.likeliest-word", { word }));
  }
  const word = yield* bestSplit({
    candidates,
    // The last guess has to be a possible answer. The one before it wins once for each group,
    // whether it is a possible answer or not.
    probes: guessesLeft === 1 ? [] : probes,
    candidateBonus: guessesLeft === 2 ? 0.5 : 1,
    budget: guesses.length === 0 ? OPENING_BUDGET : BUDGET,
  });
  const isCandidate = candidates.some(({ text }) => text === word.text);
  const key = isCandidate ? "hint.likely-word" : "hint.telling-word";
  return guess(word.text, message(key, { word: word.text, total: candidates.length }));
}

/** The answer is no built-in word, so unless it is English any letters will do, if they spell nothing rude. */
function* guessBlind(
  open: readonly Word[],
  evidence: Evidence,
  scene: Scene<Lingo>,
  lexicon: Lexicon,
): Work<string> {
  const alphabet = alphabetOf(scene.options.language);
  const isInEnglish = isEnglish(alphabet.language) && scene.scripts.join() === LATIN;
  if (open.length === 0 || !isInEnglish) {
    const spelled = yield* spellGuess(evidence, scene, lexicon.list, alphabet);
    if (!lexicon.isBlocked(spelled)) return spelled;
    if (open.length === 0)
      return yield* respellBlocked(spelled, evidence, scene, lexicon, alphabet);
  }
  return yield* freshestWord(open, scene.view, alphabet);
}

/** Someone who sets an answer is likelier to choose a word that people use. */
export function* preferEveryday(
  words: readonly Word[],
  builtIn: BuiltInWords,
  alphabet: Alphabet,
): Work<readonly Word[]> {
  if (words.length < 2) return words;
  const fitting = new Set<string>();
  yield* visit(words, ({ text }) => fitting.add(text));
  const known = yield* wordsShaped(itemAt(words, 0).text, builtIn.reading(), alphabet);
  const everyday = yield* select(known, ({ text }) => fitting.has(text));
  return everyday.length > 0 ? everyday : words;
}

function guess(word: string, reason: Message): Advice<Lingo> {
  return { move: { action: "guess", word }, reason };
}
