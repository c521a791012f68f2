import { characters, isPlainAscii, toPuzzleCase } from "./letters";
import { withoutLigatures } from "./ligatures";

// A new answer has its ligatures written out, so that Œ takes two positions. A stored answer may
// hold Œ itself, in one position, or a sign such as ʻ where a letter would be. A list's entry is
// respelled when it is drawn. A game in play keeps its positions, by the rules in this file.

interface Spelling {
  readonly language: string;
  fold(text: string): string;
}

/** A stored answer as a new one would be written. */
export function respell(answer: string, language: string): string {
  if (isPlainAscii(answer) || withoutLigatures(answer, language) === answer) return answer;
  return toPuzzleCase(answer, language);
}

/** The letter whose guess shows this position: O for Œ, and any other character for itself. */
export function openingLetter(character: string, language: string): string {
  return characters(respell(character, language))[0] ?? character;
}

/** The ligature in an answer that is written out as `letters`, if there is one. */
export function ligatureFor(letters: string, answer: string, language: string): string | undefined {
  return characters(answer).find((held) => respell(held, language) === letters);
}

/** Whether an answer has ligatures, and `word` is that answer with them written out. */
export function spellsOutLigatures(word: string, answer: string, alphabet: Spelling): boolean {
  const current = respell(answer, alphabet.language);
  return current !== answer && alphabet.fold(current) === alphabet.fold(word);
}
