import type { Alphabet } from "../../letters/alphabet";
import { characters, isLetter } from "../../letters/letters";
import type { Puzzle } from "../../letters/puzzle";

export const VOWEL_PRICE = 250;
export const VOWELS: readonly string[] = ["A", "E", "I", "O", "U"];

export function isVowel(letter: string, alphabet: Alphabet): boolean {
  return VOWELS.includes(alphabet.key(letter));
}

export function whatIsHidden(puzzle: Puzzle, alphabet: Alphabet) {
  const guessed = alphabet.fold(puzzle.guessed.join(""));
  const hidden = characters(alphabet.fold(puzzle.isSolved ? "" : puzzle.answer)).filter(
    (key) => isLetter(key) && !guessed.includes(key),
  );
  return {
    hasHiddenConsonants: hidden.some((key) => !VOWELS.includes(key)),
    hasHiddenVowels: hidden.some((key) => VOWELS.includes(key)),
  };
}
