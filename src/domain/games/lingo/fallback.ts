import type { Alphabet } from "../../letters/alphabet";
import { chooseLetter, findLetter, lettersOfLanguage } from "../../coach/fallback-letters";
import type { Word } from "../../coach/word-index";
import { characters, HIDDEN } from "../../letters/letters";
import { itemAt } from "../../random";
import type { Lexicon, WordPool } from "../../entries/lexicon";
import { visit, type Work } from "../../work";
import type { Scene } from "../engine";
import { agrees, countOf, type Evidence } from "./evidence";
import { demandsOf, obeys } from "./hard-mode";
import type { Lingo, LingoView } from "./types";

// Guesses for an answer that no known word fits.

/** The word whose untried letters are the commonest in the language. */
export function* freshestWord(
  words: readonly Word[],
  { guesses }: LingoView,
  alphabet: Alphabet,
): Work<string> {
  const guessed = guesses.map(({ word }) => alphabet.fold(word));
  const letters = yield* lettersOfLanguage(alphabet.language);
  const untried = letters.filter((letter) => !guessed.join("").includes(letter));
  const worth = new Map(untried.map((letter, rank) => [letter, 2 * untried.length - rank]));
  let best = { text: itemAt(words, 0).text, score: -1 };
  yield* visit(words, ({ text, keys }) => {
    let score = 0;
    for (const letter of new Set(keys)) score += worth.get(letter) ?? 0;
    if (score > best.score) best = { text, score };
  });
  return best.text;
}

// After this many different letters, a second copy of a known one is likelier than a new one.
const LETTERS_TO_EXPLORE = 24;
const GUESSES_TO_ARRANGE = 2;

/**
 * For when any letters make a guess. It tries new letters while some of the answer's are
 * missing, and then arranges them. An open place always gets a letter that it has not had, so the
 * guess is new.
 */
export function* spellGuess(
  { places, copies }: Evidence,
  { view: { pattern, guessesLeft }, options, scripts }: Scene<Lingo>,
  list: WordPool | null,
  alphabet: Alphabet,
): Work<string> {
  const isExplored = copies.length >= LETTERS_TO_EXPLORE;
  const found = copies.reduce((sum, { least }) => sum + least, 0);
  const isExploring =
    !options.hardMode &&
    !isExplored &&
    found < places.length &&
    guessesLeft > GUESSES_TO_ARRANGE &&
    pattern.includes(HIDDEN);

  const inPlace = places.map(({ known }) => (isExploring ? HIDDEN : (known ?? HIDDEN)));
  const owed = copies.flatMap(({ letter, least }) =>
    Array<string>(isExploring ? 0 : Math.max(0, least - countOf(letter, inPlace))).fill(letter),
  );
  const keys = arrange(owed, inPlace, places) ?? inPlace;
  const isUntried = (key: string) =>
    !keys.includes(key) && copies.every(({ letter }) => letter !== key);
  const sources = { list, scripts, alphabet };
  for (const [at, { tried }] of places.entries()) {
    if (keys[at] !== HIDDEN) continue;
    const copy = copies.find(
      ({ letter, most }) => !tried.includes(letter) && countOf(letter, keys) < most,
    )?.letter;
    // A small alphabet may have no untried letter left.
    keys[at] =
      (isExplored ? copy : undefined) ??
      (yield* findLetter([], sources, isUntried)) ??
      copy ??
      (yield* chooseLetter([], sources, (key) => !tried.includes(key)));
  }
  return keys.join("");
}

const SPARE_LETTERS = 5;

/**
 * A guess like `blocked`, with a new letter or with two letters swapped. If hard mode leaves no
 * other guess, the word is the answer, and there is nothing else to give.
 */
export function* respellBlocked(
  blocked: string,
  evidence: Evidence,
  { view: { guesses }, options, scripts }: Scene<Lingo>,
  { list, isBlocked }: Lexicon,
  alphabet: Alphabet,
): Work<string> {
  const keys = characters(alphabet.fold(blocked));
  const guessed = guesses.map(({ word }) => alphabet.fold(word));
  const spares: string[] = [];
  const isSpare = (key: string) => ![blocked, ...guessed, ...spares].join("").includes(key);
  while (spares.length < SPARE_LETTERS) {
    const spare = yield* findLetter([], { list, scripts, alphabet }, isSpare);
    if (spare === undefined) break;
    spares.push(alphabet.key(spare));
  }

  const swapped = keys.flatMap((key, at) =>
    keys.map((other, to) => keys.with(at, other).with(to, key)),
  );
  const replaced = spares.flatMap((spare) => keys.map((_, at) => keys.with(at, spare)));
  const demands = options.hardMode ? demandsOf(guesses, alphabet) : [];
  const allowed = [...replaced, ...swapped].filter(
    (guess) =>
      obeys(guess, demands) && !guessed.includes(guess.join("")) && !isBlocked(guess.join("")),
  );
  return (allowed.find((guess) => agrees(guess, evidence)) ?? allowed[0] ?? keys).join("");
}

/** Puts every one of the letters in an open place that has not had it. */
function arrange(
  [letter, ...others]: readonly string[],
  keys: string[],
  places: Evidence["places"],
): string[] | null {
  if (letter === undefined) return keys;
  for (const [at, { tried }] of places.entries()) {
    if (keys[at] !== HIDDEN || tried.includes(letter)) continue;
    const arranged = arrange(others, keys.with(at, letter), places);
    if (arranged) return arranged;
  }
  return null;
}
