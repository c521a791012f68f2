import type { Lingo, Schemas } from "../../api/types";
import { replay } from "../replay";

export const lingoFrames = (before: Lingo, after: Lingo) => replay(before, after, stateAfter);

function stateAfter({ state, options }: Lingo, event: Schemas["LingoEvent"]): Lingo["state"] {
  switch (event.type) {
    case "word-guessed": {
      const guesses = [...state.guesses, { word: event.word, marks: event.marks }];
      return { ...state, guesses, guessesLeft: state.guessesLeft - 1 };
    }
    case "steal-offered":
      return { ...state, pattern: event.pattern, steal: true, guessesLeft: 1 };
    case "round-ended":
      return { ...state, answer: event.answer, roundsWon: event.roundsWon };
    case "round-started": {
      const { round, pattern, category, clue } = event;
      const fresh = { guesses: [], guessesLeft: options.maxGuesses, steal: false, answer: null };
      return { ...state, ...fresh, round, pattern, category, clue };
    }
    default:
      return state;
  }
}
