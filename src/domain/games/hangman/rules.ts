import { alphabetOf } from "../../letters/alphabet";
import type { Context, Step } from "../engine";
import { type Entry, respelled } from "../../entries/entry";
import {
  addGuess,
  makePuzzle,
  parseLetter,
  patternOf,
  positionsOf,
  refuseBlank,
  refuseRepeat,
  refuseRepeatedSolution,
  trySolution,
  viewPuzzle,
} from "../../letters/puzzle";
import { itemAt } from "../../random";
import { isRefusal, type Refusal } from "../../refusal";
import type { Work } from "../../work";
import { dodgeLetter, dodgeSolution } from "./evil";
import type { Hangman, HangmanMove, HangmanOptions, HangmanState, HangmanView } from "./types";

export function start(entries: readonly Entry[], { options }: Context<Hangman>): Step<Hangman> {
  const entry = respelled(itemAt(entries, 0), options.language);
  // An evil game's word will change, so it shows only what is true of every word it may become.
  const category = options.category === undefined ? null : entry.category;
  const puzzle = makePuzzle(options.evil ? { ...entry, category, clue: null } : entry);
  return { state: { puzzle, wrongGuesses: 0 }, events: [], turn: 0 };
}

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
      refuseRepeatedSolution(state.puzzle, move.answer, alphabet);
    if (refusal) return refusal;
    const held = evil ? yield* dodgeSolution(state.puzzle, move.answer, context) : state.puzzle;
    const { puzzle, event } = trySolution(held, seat, move.answer, alphabet, context.maskOffensive);
    const wrongGuesses = state.wrongGuesses + (event.correct ? 0 : 1);
    return conclude({ puzzle, wrongGuesses }, event, context.options);
  }

  const letter = parseLetter(move.letter, alphabet, state.puzzle.answer);
  if (isRefusal(letter)) return letter;
  const repeat = refuseRepeat(state.puzzle, letter, alphabet);
  if (repeat) return repeat;

  const held = evil ? yield* dodgeLetter(state.puzzle, letter, context) : state.puzzle;
  const puzzle = addGuess(held, letter, alphabet);
  const positions = positionsOf(letter, puzzle.answer, alphabet);
  return conclude(
    { puzzle, wrongGuesses: state.wrongGuesses + (positions.length > 0 ? 0 : 1) },
    { type: "letter-guessed", seat, letter, positions, pattern: patternOf(puzzle, alphabet) },
    context.options,
  );
}

function conclude(
  state: HangmanState,
  event: Hangman["event"],
  { maxWrongGuesses }: HangmanOptions,
): Step<Hangman> {
  const events = [event];
  if (state.puzzle.isSolved) return { state, events, leaders: [event.seat] };
  if (state.wrongGuesses >= maxWrongGuesses) return { state, events, leaders: [] };
  return { state, events, turn: event.seat };
}

export function view(state: HangmanState, options: HangmanOptions, isOver: boolean): HangmanView {
  // Not a spread, which Node 20 makes slow when more fields follow it.
  return Object.assign(viewPuzzle(state.puzzle, alphabetOf(options.language), isOver), {
    wrongGuesses: state.wrongGuesses,
    guessesLeft: options.maxWrongGuesses - state.wrongGuesses,
  });
}
