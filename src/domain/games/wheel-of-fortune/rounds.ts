import { alphabetOf } from "../../letters/alphabet";
import type { Context, Step } from "../engine";
import { type Entry, respelled } from "../../entries/entry";
import { makePuzzle, patternOf } from "../../letters/puzzle";
import { itemAt } from "../../random";
import { layOut } from "./board";
import type { RoundEnded, WheelEvent, WheelOfFortune, WheelState } from "./types";

type WheelContext = Context<WheelOfFortune>;
type WheelStep = Step<WheelOfFortune>;
type Standing = Pick<WheelState, "round" | "upcoming" | "banked" | "roundsSolved">;

export function start(entries: readonly Entry[], context: WheelContext): WheelStep {
  const zeros = Array<number>(context.seatCount).fill(0);
  const upcoming = entries.map(({ answer, category, clue }) =>
    respelled({ answer, category, clue }, context.options.language),
  );
  return startNextRound({ round: 0, upcoming, banked: zeros, roundsSolved: zeros }, [], context);
}

function startNextRound(
  { round: lastRound, upcoming, banked, roundsSolved }: Standing,
  earlier: readonly WheelEvent[],
  { options, staying, empty = [], opener = 0 }: WheelContext,
): WheelStep {
  const round = lastRound + 1;
  const puzzle = makePuzzle(itemAt(upcoming, 0));
  const winnings = banked.map(() => 0);
  const state = {
    puzzle,
    upcoming: upcoming.slice(1),
    round,
    spin: null,
    winnings,
    banked,
    roundsSolved,
  };

  const { category, clue } = puzzle;
  const pattern = patternOf(puzzle, alphabetOf(options.language));
  const events = [...earlier];
  events.push({ type: "round-started", round, pattern, board: layOut(pattern), category, clue });
  const openers = [...banked.keys()].filter((seat) => !empty.includes(seat));
  const turn = firstStayingFrom(itemAt(openers, (opener + lastRound) % openers.length), staying);
  if (round > 1 && staying.length > 1) events.push({ type: "turn-passed", seat: turn });
  return { state, events, turn };
}

function firstStayingFrom(seat: number, staying: readonly number[]): number {
  return staying.find((other) => other >= seat) ?? itemAt(staying, 0);
}

export function passTurn(
  state: WheelState,
  seat: number,
  events: readonly WheelEvent[],
  { staying }: WheelContext,
): WheelStep {
  const turn = firstStayingFrom(seat + 1, staying);
  return {
    state: { ...state, spin: null },
    events: turn === seat ? events : [...events, { type: "turn-passed", seat: turn }],
    turn,
  };
}

export function winRound(
  solved: WheelState,
  seat: number,
  earlier: readonly WheelEvent[],
  context: WheelContext,
): WheelStep {
  const state = {
    ...solved,
    banked: solved.banked.with(seat, itemAt(solved.banked, seat) + itemAt(solved.winnings, seat)),
    roundsSolved: solved.roundsSolved.with(seat, itemAt(solved.roundsSolved, seat) + 1),
  };
  const events = [...earlier, roundEnded(state, seat)];
  if (state.upcoming.length > 0) return startNextRound(state, events, context);
  return { state, events, leaders: leadersAmong(context.staying, state) };
}

/** Ends the game on an unsolved puzzle. */
export function breakOff(
  state: WheelState,
  contenders: readonly number[],
  earlier: readonly WheelEvent[] = [],
): WheelStep {
  return {
    state: { ...state, spin: null },
    events: [...earlier, roundEnded(state, null)],
    leaders: leadersAmong(contenders, state),
  };
}

function roundEnded({ round, puzzle, banked }: WheelState, seat: number | null): RoundEnded {
  return { type: "round-ended", round, seat, answer: puzzle.answer, banked };
}

// Most money banked, then most rounds solved.
function leadersAmong(seats: readonly number[], state: WheelState): readonly number[] {
  return [state.banked, state.roundsSolved].reduce((leaders, scores) => {
    const best = Math.max(...leaders.map((seat) => itemAt(scores, seat)));
    return leaders.filter((seat) => scores[seat] === best);
  }, seats);
}
