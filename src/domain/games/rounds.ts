import { type Entry, respelled } from "../entries/entry";
import { ENGLISH } from "../letters/language";
import { itemAt } from "../random";
import type { Context, GameTypes } from "./engine";

// What all word games do alike: who opens a round, who is next, and who leads.

export interface Rounds {
  /** Counts from 1. */
  readonly round: number;
  /** The puzzles of the rounds to come. */
  readonly upcoming: readonly Entry[];
  /** By seat. */
  readonly roundsWon: readonly number[];
}

export interface TurnPassed {
  readonly type: "turn-passed";
  readonly seat: number;
}

/** A step after which the game goes on. */
interface Turn<State, Event> {
  readonly state: State;
  readonly events: readonly (Event | TurnPassed)[];
  readonly turn: number;
}

export function beforeFirstRound(
  entries: readonly Entry[],
  { options: { language = ENGLISH }, seatCount }: Context<GameTypes>,
): Rounds {
  const upcoming = entries.map(({ answer, category, clue, isBuiltIn }) =>
    respelled({ answer, category, clue, ...(isBuiltIn && { isBuiltIn }) }, language),
  );
  return { round: 0, upcoming, roundsWon: Array<number>(seatCount).fill(0) };
}

export function nextRound({ round, upcoming, roundsWon }: Rounds): [Entry, Rounds] {
  return [itemAt(upcoming, 0), { round: round + 1, upcoming: upcoming.slice(1), roundsWon }];
}

/** The seats take it in turn to open a round, whoever won the last one. */
export function openRound<State extends Rounds, Event>(
  state: State,
  events: readonly Event[],
  { staying, empty = [], opener = 0 }: Context<GameTypes>,
): Turn<State, Event> {
  const openers = [...state.roundsWon.keys()].filter((seat) => !empty.includes(seat));
  const due = itemAt(openers, (opener + state.round - 1) % openers.length);
  const turn = firstStayingFrom(due, staying);
  const isNews = state.round > 1 && staying.length > 1;
  return { state, events: isNews ? [...events, turnPassedTo(turn)] : events, turn };
}

/** A seat that is alone keeps the turn. */
export function passTurn<State, Event>(
  state: State,
  seat: number,
  events: readonly Event[],
  { staying }: Context<GameTypes>,
): Turn<State, Event> {
  const turn = firstStayingFrom(seat + 1, staying);
  return { state, events: turn === seat ? events : [...events, turnPassedTo(turn)], turn };
}

export function turnPassedTo(seat: number): TurnPassed {
  return { type: "turn-passed", seat };
}

function firstStayingFrom(seat: number, staying: readonly number[]): number {
  return staying.find((other) => other >= seat) ?? itemAt(staying, 0);
}

export function withRoundWon<State extends Rounds>(state: State, seat: number): State {
  return { ...state, roundsWon: state.roundsWon.with(seat, itemAt(state.roundsWon, seat) + 1) };
}

export function hasRoundBeenWon({ roundsWon }: Rounds): boolean {
  return roundsWon.some((rounds) => rounds > 0);
}

/** Those of `seats` with the best first score. Each later score breaks a tie. */
export function leadersAmong(
  seats: readonly number[],
  ...scoresBySeat: readonly (readonly number[])[]
): readonly number[] {
  return scoresBySeat.reduce((leaders, scores) => {
    const best = Math.max(...leaders.map((seat) => itemAt(scores, seat)));
    return leaders.filter((seat) => scores[seat] === best);
  }, seats);
}
