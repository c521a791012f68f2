import { engineNamed } from "../games/registry";
import { message } from "../message";
import { type Refusal, refuse, refuseField } from "../refusal";
import type { Work } from "../work";
import { type Change, hostOf, type Inputs, isRated, type Match } from "./match";
import { endIfDecided, giveUp } from "./quit";
import { isStaying, seatOf, stayingSeats } from "./seats";
import { applyStep, callOff, contextOf, handOver } from "./steps";
import { GAME_OVER, MAX_VERSIONS, refuseUnlessInPlay } from "./turns";
import { leave } from "./waiting";

// What a host can do to keep a party going.

export function isHost(match: Match, playerId: string | null): boolean {
  return playerId !== null && playerId === hostOf(match);
}

export function refuseNonHost(match: Match, playerId: string | null): Refusal | null {
  if (hostOf(match) === null) return refuse("action-not-allowed", message("hosting.no-host"));
  return isHost(match, playerId) ? null : refuse("forbidden", message("hosting.only-host"));
}

function refuseHosting(match: Match, playerId: string | null): Refusal | null {
  if (!isHost(match, playerId)) return refuseNonHost(match, playerId);
  if (match.status === "finished") return GAME_OVER;
  const hasStake = match.status === "active" && isRated(match) && seatOf(match, playerId) >= 0;
  return hasStake ? refuse("action-not-allowed", message("hosting.rated")) : null;
}

export function canHostRemove(match: Match): boolean {
  return match.status === "active" && refuseHosting(match, hostOf(match)) === null;
}

export function* skip(
  match: Match,
  playerId: string | null,
  inputs: Inputs,
): Work<Change | Refusal> {
  const refusal = refuseHosting(match, playerId) ?? refuseUnlessInPlay(match);
  if (refusal) return refusal;
  const { game, state, turn: seat } = match;
  const draft = { match, events: [{ type: "skipped", seat }] };
  const ended = endIfDecided(draft, inputs);
  if (ended) return ended;
  const canPass = stayingSeats(match).length > 1 && match.version < MAX_VERSIONS;
  const passed = canPass && engineNamed(game).skip?.(state, seat, contextOf(match, inputs));
  if (!passed) return refuse("action-not-allowed", message("hosting.turn-cannot-pass"));
  return yield* handOver(applyStep(draft, passed), inputs);
}

/** While a game waits, the seat is opened again. In play, only a host can name a seat, and it quits. */
export function* leaveOrRemove(
  match: Match,
  playerId: string | null,
  seat: number | undefined,
  inputs: Inputs,
): Work<Change | Refusal> {
  if (match.status !== "active" || seat === undefined || !isHost(match, playerId)) {
    return leave(match, playerId, seat, inputs);
  }
  const refusal = refuseHosting(match, playerId);
  if (refusal) return refusal;
  const named = match.seats[seat];
  if (!named) {
    return refuseField(
      "/body/seat",
      message("hosting.no-such-seat", { last: match.seats.length - 1 }),
    );
  }
  if (!isStaying(named)) return refuse("action-not-allowed", message("hosting.seat-not-playing"));
  return yield* giveUp(match, seat, "removed", inputs);
}

export function cancel(match: Match, playerId: string | null, inputs: Inputs): Change | Refusal {
  const draft = { match, events: [] };
  return refuseHosting(match, playerId) ?? endIfDecided(draft, inputs) ?? callOff(draft, inputs);
}
