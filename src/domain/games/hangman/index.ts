import { ENGLISH } from "../../letters/language";
import { countLetters } from "../../letters/letters";
import { scriptsOf } from "../../letters/scripts";
import { message } from "../../message";
import { type Refusal, refuseField } from "../../refusal";
import { answersShown, contestOptions, pointsForGuessesLeft } from "../contest";
import type { Engine, WordRules } from "../engine";
import { hasRoundBeenWon, passTurn } from "../rounds";
import { abandon, mask, play, start, view } from "./rules";
import { advise, computerMove } from "./strategy";
import type { Hangman, HangmanOptions } from "./types";

function configure(
  { evil, ...chosen }: Partial<HangmanOptions>,
  answers: readonly string[] | null,
): HangmanOptions | Refusal {
  if (evil && chosen.opponents?.length) {
    return refuseField("/body/evil", message("hangman.evil-with-opponents"));
  }
  if (answers) {
    if (evil) return refuseField("/body/evil", message("hangman.evil-with-answer"));
    if (chosen.difficulty) {
      return refuseField("/body/difficulty", message("hangman.difficulty-with-answer"));
    }
    if (
      chosen.length !== undefined &&
      answers.some((answer) => countLetters(answer) !== chosen.length)
    ) {
      return refuseField("/body/length", message("hangman.length-with-answer"));
    }
  }
  return {
    language: ENGLISH,
    maxWrongGuesses: 8,
    ...chosen,
    ...contestOptions(chosen, answers),
    ...(evil && { evil }),
  };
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
  answers: answersShown,
  misses: ({ view }) => view.wrongGuesses,
};

export const hangman: Engine<Hangman> = {
  name: "hangman",
  actions: ["guess", "solve"],
  words,
  configure,
  start,
  play,
  skip: (state, seat, context) => passTurn(state, seat, [], context),
  abandon,
  hasRoundBeenWon,
  view,
  mask,
  ruledOut: (state) => state.puzzle.wrongSolutions,
  points: pointsForGuessesLeft,
  advise,
  computerMove,
};
