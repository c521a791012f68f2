import type { Alphabet } from "../../letters/alphabet";
import { chooseLetter, ENGLISH_BY_FREQUENCY } from "../../coach/fallback-letters";
import type { Word } from "../../coach/word-index";
import { HIDDEN } from "../../letters/letters";
import { itemAt } from "../../random";
import type { WordPool } from "../../entries/vocabulary";
import { visit, type Work } from "../../work";
import { countOf, type Evidence } from "./evidence";
import type { LingoView } from "./types";

// Guesses for an answer that no known word fits.

/** The word, not guessed yet, whose untried letters are the commonest in English. */
export function* freshestWord(
  words: readonly Word[],
  { guesses }: LingoView,
  alphabet: Alphabet,
): Work<string> {
  const guessed = guesses.map(({ word }) => alphabet.fold(word));
  const untried = ENGLISH_BY_FREQUENCY.filter((letter) => !guessed.join("").includes(letter));
  const worth = new Map(untried.map((letter, rank) => [letter, 2 * untried.length - rank]));
  let best = { text: itemAt(words, 0).text, score: -1 };
  yield* visit(words, ({ text }) => {
    let score = 0;
    for (const letter of new Set(text)) score += worth.get(letter) ?? 0;
    if (score > best.score && !guessed.includes(text)) best = { text, score };
  });
  return best.text;
}

// After this many different letters, a second copy of a known one is likelier than a new one.
const LETTERS_TO_EXPLORE = 24;
const GUESSES_TO_ARRANGE = 2;

/**
 * Outside English any letters make a guess. It tries new letters while some of the answer's are
 * missing, and then arranges them. An open place always gets a letter that it has not had, so the
 * guess is new.
 */
export function* spellGuess(
  { places, copies }: Evidence,
  { pattern, guessesLeft }: LingoView,
  list: WordPool | null,
  alphabet: Alphabet,
): Work<string> {
  const isExplored = copies.length >= LETTERS_TO_EXPLORE;
  const found = copies.reduce((sum, { least }) => sum + least, 0);
  const isExploring =
    !isExplored &&
    found < places.length &&
    guessesLeft > GUESSES_TO_ARRANGE &&
    pattern.includes(HIDDEN);

  const keys = places.map(({ known }) => (isExploring ? HIDDEN : (known ?? HIDDEN)));
  const isUntried = (key: string) =>
    !keys.includes(key) && copies.every(({ letter }) => letter !== key);
  for (const [at, { tried }] of places.entries()) {
    if (keys[at] !== HIDDEN) continue;
    const possible = copies.filter(
      ({ letter, most }) => !isExploring && !tried.includes(letter) && countOf(letter, keys) < most,
    );
    const owed = possible.find(({ letter, least }) => countOf(letter, keys) < least);
    keys[at] =
      (owed ?? (isExplored ? possible[0] : undefined))?.letter ??
      (yield* chooseLetter([], { list, pattern, alphabet }, isUntried));
  }
  return keys.join("");
}
