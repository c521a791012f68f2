import { alphabetOf } from "../../letters/alphabet";
import {
  addGuess,
  parseLetter,
  patternOf,
  positionsOf,
  refuseBlank,
  refuseRepeat,
  trySolution,
} from "../../letters/puzzle";
import { message } from "../../message";
import { itemAt } from "../../random";
import { isRefusal, refuse } from "../../refusal";
import { layOut } from "./board";
import { playBonus } from "./bonus";
import { breakOff, loseTurn, winRound } from "./rounds";
import type { LetterCalled, Outcome, WheelContext, WheelMove, WheelState } from "./types";
import { isVowel, VOWEL_PRICE, VOWELS, whatIsHidden } from "./vowels";

export function play(
  state: WheelState,
  seat: number,
  move: WheelMove,
  context: WheelContext,
): Outcome {
  if (state.bonus) return playBonus(state, state.bonus, move, context);
  if (state.spin && move.action !== "guess") {
    return refuse("action-not-allowed", message("wheel.guess-first"));
  }
  switch (move.action) {
    case "pick":
      return refuse("action-not-allowed", message("wheel.pick-in-bonus"));
    case "spin":
      return spin(state, seat, context);
    case "guess":
      return guessConsonant(state, seat, move.letter, context);
    case "buy-vowel":
      return buyVowel(state, seat, move.letter, context);
    case "solve":
      return solve(state, seat, move.answer, context);
  }
}

function spin(state: WheelState, seat: number, context: WheelContext): Outcome {
  const { wheel, language } = context.options;
  if (!whatIsHidden(state.puzzle, alphabetOf(language)).hasHiddenConsonants) {
    return refuse("no-consonants-left", message("wheel.no-consonants-left"));
  }
  const wedge = context.random(wheel.length);
  const value = itemAt(wheel, wedge);
  const winnings = value === "bankrupt" ? 0 : itemAt(state.winnings, seat);
  const events = [{ type: "spun", seat, wedge, value, winnings } as const];
  if (typeof value === "number") {
    return { state: { ...state, spin: { wedge, value } }, events, turn: seat };
  }
  return loseTurn(
    { ...state, winnings: state.winnings.with(seat, winnings) },
    seat,
    events,
    context,
  );
}

function guessConsonant(
  state: WheelState,
  seat: number,
  input: string,
  context: WheelContext,
): Outcome {
  if (!state.spin) return refuse("action-not-allowed", message("wheel.spin-first"));
  const alphabet = alphabetOf(context.options.language);
  const letter = parseLetter(input, alphabet, state.puzzle.answer);
  if (isRefusal(letter)) return letter;
  if (isVowel(letter, alphabet)) {
    return refuse("not-a-consonant", message("wheel.not-a-consonant", { letter }));
  }
  const { value } = state.spin;
  return (
    refuseRepeat(state.puzzle, letter, alphabet) ??
    reveal(state, { type: "letter-guessed", seat, letter }, (hits) => hits * value, context)
  );
}

function buyVowel(state: WheelState, seat: number, input: string, context: WheelContext): Outcome {
  const alphabet = alphabetOf(context.options.language);
  const letter = parseLetter(input, alphabet, state.puzzle.answer);
  if (isRefusal(letter)) return letter;
  if (!isVowel(letter, alphabet)) {
    return refuse("not-a-vowel", message("wheel.not-a-vowel", { letter, vowels: VOWELS }));
  }
  const repeat = refuseRepeat(state.puzzle, letter, alphabet);
  if (repeat) return repeat;
  if (!whatIsHidden(state.puzzle, alphabet).hasHiddenVowels) {
    return refuse("no-vowels-left", message("wheel.no-vowels-left"));
  }
  if (itemAt(state.winnings, seat) < VOWEL_PRICE) {
    return refuse("not-enough-money", message("wheel.not-enough-money", { price: VOWEL_PRICE }));
  }
  return reveal(state, { type: "vowel-bought", seat, letter }, () => -VOWEL_PRICE, context);
}

function reveal(
  before: WheelState,
  { type, seat, letter }: Pick<LetterCalled, "type" | "seat" | "letter">,
  payFor: (hits: number) => number,
  context: WheelContext,
): Outcome {
  const alphabet = alphabetOf(context.options.language);
  const puzzle = addGuess(before.puzzle, letter, alphabet);
  const positions = positionsOf(letter, puzzle.answer, alphabet);
  const winnings = itemAt(before.winnings, seat) + payFor(positions.length);
  const pattern = patternOf(puzzle, alphabet);

  const state = { ...before, puzzle, spin: null, winnings: before.winnings.with(seat, winnings) };
  const events = [{ type, seat, letter, positions, pattern, board: layOut(pattern), winnings }];
  if (puzzle.isSolved) return winRound(state, seat, events, context);
  if (positions.length === 0) return loseTurn(state, seat, events, context);
  return { state, events, turn: seat };
}

function solve(before: WheelState, seat: number, input: string, context: WheelContext): Outcome {
  const alphabet = alphabetOf(context.options.language);
  // A repeat is not refused: a seat that can neither spin nor buy has only this way to pass.
  const blank = refuseBlank(before.puzzle, input, alphabet);
  if (blank) return blank;
  const { puzzle, event } = trySolution(
    before.puzzle,
    seat,
    input,
    alphabet,
    context.maskOffensive,
  );
  const state = { ...before, puzzle };
  if (event.correct) return winRound(state, seat, [event], context);
  if (context.seatCount === 1) return breakOff(state, [], [event]);
  return loseTurn(state, seat, [event], context);
}
