import type { WordRules } from "../engine";
import { ENGLISH } from "../../letters/language";
import { countLetters } from "../../letters/letters";
import { type Refusal, refuseField } from "../../refusal";
import { brag } from "./brag";
import type { Hangman, HangmanOptions } from "./types";

export function configure(
  { evil, ...chosen }: Partial<HangmanOptions>,
  answer: string | null,
): HangmanOptions | Refusal {
  if (answer !== null) {
    if (evil)
      return refuseField("/body/evil", "An evil game picks its own word: leave out answer.");
    if (chosen.difficulty) {
      return refuseField("/body/difficulty", "difficulty picks a word: leave it or answer out.");
    }
    if (chosen.length !== undefined && chosen.length !== countLetters(answer)) {
      return refuseField("/body/length", "length is not the answer's: leave it out.");
    }
  }
  return { language: ENGLISH, maxWrongGuesses: 8, ...chosen, ...(evil && { evil }) };
}

export const words: WordRules<Hangman> = {
  stock: "common",
  categoryStock: "themed",
  optionNames: {
    playing: ["language", "maxWrongGuesses"],
    drawing: ["category", "difficulty", "length", "vocabulary"],
  },
  suits: (entry, { difficulty, length }) =>
    (difficulty === undefined || entry.difficulty === difficulty) &&
    (length === undefined || countLetters(entry.answer) === length),
  readsWhilePlaying: ({ evil }) => (evil ? "secrets" : null),
  answers: ({ view }) => (view.answer === null ? [] : [view.answer]),
  misses: ({ view }) => view.wrongGuesses,
  brag,
};
