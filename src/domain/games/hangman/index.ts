import { ENGLISH } from "../../letters/language";
import { countLetters } from "../../letters/letters";
import { scriptsOf } from "../../letters/scripts";
import { message } from "../../message";
import { type Refusal, refuseField } from "../../refusal";
import type { Engine, WordRules } from "../engine";
import { play, start, view } from "./rules";
import { advise } from "./strategy";
import type { Hangman, HangmanOptions } from "./types";

function configure(
  { evil, ...chosen }: Partial<HangmanOptions>,
  answer: string | null,
): HangmanOptions | Refusal {
  if (answer !== null) {
    if (evil) return refuseField("/body/evil", message("hangman.evil-with-answer"));
    if (chosen.difficulty) {
      return refuseField("/body/difficulty", message("hangman.difficulty-with-answer"));
    }
    if (chosen.length !== undefined && chosen.length !== countLetters(answer)) {
      return refuseField("/body/length", message("hangman.length-with-answer"));
    }
  }
  return { language: ENGLISH, maxWrongGuesses: 8, ...chosen, ...(evil && { evil }) };
}

const words: WordRules<Hangman> = {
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
  scripts: ({ puzzle }) => scriptsOf(puzzle.answer),
  answers: ({ view }) => (view.answer === null ? [] : [view.answer]),
  misses: ({ view }) => view.wrongGuesses,
};

export const hangman: Engine<Hangman> = {
  name: "hangman",
  actions: ["guess", "solve"],
  words,
  configure,
  start,
  play,
  view,
  ruledOut: (state) => state.puzzle.wrongSolutions,
  points: (scene, seat) => (scene.results[seat] === "won" ? 1 + scene.view.guessesLeft : 0),
  advise,
};
