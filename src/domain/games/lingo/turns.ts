import { characters, HIDDEN } from "../../letters/letters";
import { contestOf } from "../contest";
import type { Context, Step } from "../engine";
import { passTurn, turnPassedTo } from "../rounds";
import type { Lingo, LingoState, StealOffered } from "./types";
import { patternOf, view } from "./view";

export const { start, endRound, abandon } = contestOf<Lingo>({
  deal: ({ answer, category, clue, isBuiltIn = false }, rounds) => ({
    answer,
    category,
    clue,
    isBuiltIn,
    guesses: [],
    steal: null,
    ...rounds,
  }),
  view,
  answerOf: ({ answer }) => answer,
});

/** Nobody steals from a seat that was never filled, or from a player who is alone. */
export function skip(state: LingoState, seat: number, context: Context<Lingo>): Step<Lingo> {
  return context.seatCount === 1 || context.empty?.includes(seat)
    ? passTurn(state, seat, [], context)
    : offerSteal(state, seat, [], context);
}

/** `seat` has had its chance. The next seat that has had none gets one guess, or else the round ends. */
export function offerSteal(
  before: LingoState,
  seat: number,
  earlier: readonly Lingo["event"][],
  context: Context<Lingo>,
): Step<Lingo> {
  const { options, staying, seatCount } = context;
  const { from, given } = before.steal ?? { from: seat, given: [] };
  const placeInLine = (other: number) => (other - from + seatCount) % seatCount;
  const turn = staying
    .toSorted((one, other) => placeInLine(one) - placeInLine(other))
    .find((other) => placeInLine(other) > placeInLine(seat));
  if (turn === undefined) return endRound(before, null, earlier, context);

  const position = positionToGive(patternOf(before, options));
  const steal = { from, given: position === null ? given : [...given, position] };
  const state = { ...before, steal };
  const pattern = patternOf(state, options);
  const offered: StealOffered = { type: "steal-offered", seat: turn, position, pattern };
  return { state, events: [...earlier, turnPassedTo(turn), offered], turn };
}

/** The leftmost hidden letter, unless it is the only one. */
function positionToGive(pattern: string): number | null {
  const cells = characters(pattern);
  const leftmost = cells.indexOf(HIDDEN);
  return leftmost === cells.lastIndexOf(HIDDEN) ? null : leftmost;
}
