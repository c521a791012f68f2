import type { Alphabet } from "../alphabet";
import { chooseLetter, ENGLISH_BY_FREQUENCY, type Word } from "../coach";
import { HIDDEN } from "../letters";
import { itemAt } from "../random";
import type { WordPool } from "../vocabulary";
import { visit, type Work } from "../work";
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

/**
 * Outside English any letters make a guess. Each open place gets a letter that it has not had, so
 * the guess is new: one that is owed to the answer, else an untried one.
 */
export function* spellGuess(
  { places, copies }: Evidence,
  sources: { list: WordPool | null; pattern: string; alphabet: Alphabet },
): Work<string> {
  const keys = places.map(({ known }) => known ?? HIDDEN);
  const isUntried = (key: string) =>
    !keys.includes(key) && copies.every(({ letter }) => letter !== key);
  for (const [at, { known, tried }] of places.entries()) {
    if (known !== null) continue;
    const possible = copies.filter(
      ({ letter, most }) => !tried.includes(letter) && countOf(letter, keys) < most,
    );
    const owed = possible.find(({ letter, least }) => countOf(letter, keys) < least);
    // Once an alphabet's worth of letters has been tried, a second copy is likelier than a new one.
    const repeated = copies.length >= ENGLISH_BY_FREQUENCY.length ? possible[0] : undefined;
    keys[at] = (owed ?? repeated)?.letter ?? (yield* chooseLetter([], sources, isUntried));
  }
  return keys.join("");
}
