import type { Hangman, Schemas } from "../../api/types";
import { replay } from "../replay";

export const hangmanFrames = (before: Hangman, after: Hangman) => replay(before, after, stateAfter);

function stateAfter({ state, options }: Hangman, event: Schemas["HangmanEvent"]): Hangman["state"] {
  const wrong = { wrongGuesses: state.wrongGuesses + 1, guessesLeft: state.guessesLeft - 1 };
  switch (event.type) {
    case "letter-guessed": {
      const { letter, pattern, positions } = event;
      const guessed = { ...state, pattern, guessedLetters: [...state.guessedLetters, letter] };
      if (positions.length > 0) return guessed;
      return { ...guessed, ...wrong, missedLetters: [...state.missedLetters, letter] };
    }
    case "solve-tried":
      return event.correct ? state : { ...state, ...wrong };
    case "round-ended": {
      const { answer, roundsWon, seat } = event;
      return { ...state, answer, roundsWon, pattern: seat === null ? state.pattern : answer };
    }
    case "round-started": {
      const { round, pattern, category, clue } = event;
      const fresh = { guessedLetters: [], missedLetters: [], wrongGuesses: 0, answer: null };
      const guessesLeft = options.maxWrongGuesses;
      return { ...state, ...fresh, guessesLeft, round, pattern, category, clue };
    }
    default:
      return state;
  }
}
