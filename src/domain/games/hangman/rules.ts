import { alphabetOf } from "../../letters/alphabet";
import { contestOf } from "../contest";
import type { Context, Step } from "../engine";
import { passTurn } from "../rounds";
import {
  addGuess,
  makePuzzle,
  NO_PUZZLE,
  parseLetter,
  patternOf,
  positionsOf,
  refuseBlank,
  refuseRepeat,
  refuseRepeatedSolution,
  type SolveTried,
  trySolution,
  viewPuzzle,
} from "../../letters/puzzle";
import { isRefusal, type Refusal } from "../../refusal";
import type { Work } from "../../work";
import { dodgeLetter, dodgeSolution } from "./evil";
import type {
  Hangman,
  HangmanMove,
  HangmanOptions,
  HangmanState,
  HangmanView,
  LetterGuessed,
} from "./types";

export const { start, endRound, abandon } = contestOf<Hangman>({
  deal(entry, rounds, options, last) {
    if (!options.evil) return { puzzle: makePuzzle(entry), wrongGuesses: 0, ...rounds };
    // An evil game's word will change, so it shows only what is true of every word it may become.
    const category = options.category === undefined ? null : entry.category;
    const puzzle = makePuzzle({ ...entry, category, clue: null });
    const earlierAnswers = last ? [...(last.earlierAnswers ?? []), last.puzzle.answer] : [];
    return { puzzle, wrongGuesses: 0, earlierAnswers, ...rounds };
  },
  view,
  answerOf: ({ puzzle }) => puzzle.answer,
});

export function* play(
  state: HangmanState,
  seat: number,
  move: HangmanMove,
  context: Context<Hangman>,
): Work<Step<Hangman> | Refusal> {
  const { language, evil } = context.options;
  const alphabet = alphabetOf(language);

  if (move.action === "solve") {
    const refusal =
      refuseBlank(state.puzzle, move.answer, alphabet) ??
      refuseRepeatedSolution(state.puzzle, move.answer, alphabet, context.maskOffensive);
    if (refusal) return refusal;
    const held = evil ? yield* dodgeSolution(state, move.answer, context) : state.puzzle;
    const { puzzle, event } = trySolution(held, seat, move.answer, alphabet, context.maskOffensive);
    return conclude({ ...state, puzzle }, event, event.correct, context);
  }

  const letter = parseLetter(move.letter, alphabet, state.puzzle.answer);
  if (isRefusal(letter)) return letter;
  const repeat = refuseRepeat(state.puzzle, letter, alphabet);
  if (repeat) return repeat;

  const held = evil ? yield* dodgeLetter(state, letter, context) : state.puzzle;
  const puzzle = addGuess(held, letter, alphabet);
  const positions = positionsOf(letter, puzzle.answer, alphabet);
  return conclude(
    { ...state, puzzle },
    { type: "letter-guessed", seat, letter, positions, pattern: patternOf(puzzle, alphabet) },
    positions.length > 0,
    context,
  );
}

function conclude(
  played: HangmanState,
  event: LetterGuessed | SolveTried,
  isHit: boolean,
  context: Context<Hangman>,
): Step<Hangman> {
  const { seat } = event;
  const events = [event];
  if (played.puzzle.isSolved) return endRound(played, seat, events, context);
  if (isHit) return { state: played, events, turn: seat };
  const state = { ...played, wrongGuesses: played.wrongGuesses + 1 };
  return state.wrongGuesses >= context.options.maxWrongGuesses
    ? endRound(state, null, events, context)
    : passTurn(state, seat, events, context);
}

export function view(state: HangmanState, options: HangmanOptions, isOver: boolean): HangmanView {
  // Not a spread, which Node 20 makes slow when more fields follow it.
  return Object.assign(viewPuzzle(state.puzzle, alphabetOf(options.language), isOver), {
    wrongGuesses: state.wrongGuesses,
    guessesLeft: options.maxWrongGuesses - state.wrongGuesses,
    round: state.round,
    roundsWon: state.roundsWon,
  });
}

export function mask({ wrongGuesses, guessesLeft, round, roundsWon }: HangmanView): HangmanView {
  return { ...NO_PUZZLE, wrongGuesses, guessesLeft, round, roundsWon };
}
