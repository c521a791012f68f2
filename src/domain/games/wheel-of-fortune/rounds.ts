import { alphabetOf } from "../../letters/alphabet";
import type { Step } from "../engine";
import type { Entry } from "../../entries/entry";
import { addGuess, makePuzzle, patternOf } from "../../letters/puzzle";
import { itemAt } from "../../random";
import {
  beforeFirstRound,
  leadersAmong,
  nextRound,
  openRound,
  passTurn,
  type Rounds,
  turnPassedTo,
  withRoundWon,
} from "../rounds";
import { layOut } from "./board";
import type {
  RoundEnded,
  RoundStarted,
  WheelContext,
  WheelEvent,
  WheelOfFortune,
  WheelState,
} from "./types";

type WheelStep = Step<WheelOfFortune>;
type Events = readonly WheelEvent[];

export const BONUS_LETTERS: readonly string[] = ["R", "S", "T", "L", "N", "E"];

export function start(entries: readonly Entry[], context: WheelContext): WheelStep {
  const banked = Array<number>(context.seatCount).fill(0);
  const state = deal(beforeFirstRound(entries, context), banked);
  return openRound(state, [roundStarted(state, context)], context);
}

function deal(last: Rounds, banked: readonly number[]): WheelState {
  const [entry, rounds] = nextRound(last);
  return {
    puzzle: makePuzzle(entry),
    spin: null,
    winnings: banked.map(() => 0),
    banked,
    ...rounds,
  };
}

export function loseTurn(
  state: WheelState,
  seat: number,
  events: Events,
  context: WheelContext,
): WheelStep {
  return passTurn({ ...state, spin: null }, seat, events, context);
}

export function winRound(
  solved: WheelState,
  seat: number,
  earlier: Events,
  context: WheelContext,
): WheelStep {
  const { minimumPrize = 0, bonusRound } = context.options;
  const prize = Math.max(itemAt(solved.winnings, seat), minimumPrize);
  const state = withRoundWon(bank(solved, seat, prize), seat);
  const events = [...earlier, roundEnded(state, seat)];
  if (state.upcoming.length > (bonusRound ? 1 : 0)) {
    const next = deal(state, state.banked);
    return openRound(next, [...events, roundStarted(next, context)], context);
  }
  const leaders = richestAmong(context.staying, state);
  return bonusRound && leaders.length === 1
    ? startBonus(state, itemAt(leaders, 0), events, context)
    : { state, events, leaders };
}

function startBonus(
  last: WheelState,
  seat: number,
  earlier: Events,
  context: WheelContext,
): WheelStep {
  const alphabet = alphabetOf(context.options.language);
  const dealt = deal(last, last.banked);
  const puzzle = BONUS_LETTERS.reduce((so, letter) => addGuess(so, letter, alphabet), dealt.puzzle);
  const state = { ...dealt, puzzle, bonus: { seat, triesLeft: null } };
  const events = [...earlier, roundStarted(state, context)];
  if (puzzle.isSolved) return winBonus(state, seat, events, context);
  const isNews = context.staying.length > 1;
  return { state, events: isNews ? [...events, turnPassedTo(seat)] : events, turn: seat };
}

export function winBonus(
  solved: WheelState,
  seat: number,
  earlier: Events,
  { options: { bonusPrize = 0 } }: WheelContext,
): WheelStep {
  const state = bank(solved, seat, bonusPrize);
  return { state, events: [...earlier, roundEnded(state, seat)], leaders: [seat] };
}

/** Ends the game on an unsolved puzzle. Whoever reached the bonus round has won already. */
export function breakOff(
  state: WheelState,
  contenders: readonly number[],
  earlier: Events = [],
): WheelStep {
  return {
    state: { ...state, spin: null },
    events: [...earlier, roundEnded(state, null)],
    leaders: state.bonus ? [state.bonus.seat] : richestAmong(contenders, state),
  };
}

function bank(state: WheelState, seat: number, prize: number): WheelState {
  return { ...state, banked: state.banked.with(seat, itemAt(state.banked, seat) + prize) };
}

function richestAmong(seats: readonly number[], { banked, roundsWon }: WheelState) {
  return leadersAmong(seats, banked, roundsWon);
}

function roundStarted({ round, puzzle, bonus }: WheelState, context: WheelContext): RoundStarted {
  const { category, clue } = puzzle;
  const pattern = patternOf(puzzle, alphabetOf(context.options.language));
  const shown = { pattern, board: layOut(pattern), category, clue };
  return { type: "round-started", round, ...shown, ...(bonus && { bonus: true }) };
}

function roundEnded({ round, puzzle, banked, bonus }: WheelState, seat: number | null): RoundEnded {
  const { answer } = puzzle;
  return { type: "round-ended", round, seat, answer, banked, ...(bonus && { bonus: true }) };
}
