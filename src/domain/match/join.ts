import { type Refusal, refuse } from "../refusal";
import type { Work } from "../work";
import type { Change, Match, Inputs } from "./match";
import { sitDown } from "./open";
import { isOpen, updateSeat } from "./seats";
import { GAME_OVER } from "./turns";

/** Gives the first open seat to a player who has shown the invite. */
export function* join(match: Match, playerId: string, inputs: Inputs): Work<Change | Refusal> {
  if (match.status === "finished") return GAME_OVER;
  const seat = match.seats.findIndex(isOpen);
  if (seat < 0) return refuse("game-full", "Every seat in this game is taken.");
  return yield* sitDown({ match: updateSeat(match, seat, { playerId }), events: [] }, seat, inputs);
}

/** A player agrees to a rematch that waits for them. Null if it doesn't. */
export function* accept(
  rematch: Match,
  playerId: string | null,
  inputs: Inputs,
): Work<Change | null> {
  const seat = rematch.seats.findIndex((held) => held.playerId === playerId && !held.ready);
  if (rematch.status !== "waiting" || seat < 0) return null;
  return yield* sitDown({ match: rematch, events: [] }, seat, inputs);
}
