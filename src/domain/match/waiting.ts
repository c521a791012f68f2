import { engineNamed } from "../games/registry";
import { message } from "../message";
import { type Refusal, refuse, refuseField } from "../refusal";
import type { Work } from "../work";
import { type Change, type Draft, type Inputs, type Match, nextVersion } from "./match";
import { OPEN_SEAT } from "./seating";
import { isOpen, ownsGame, seatOf, seatsWhere, updateSeat } from "./seats";
import { applyStep, callOff, contextOf, handOver } from "./steps";
import { GAME_OVER } from "./turns";

// All that happens to a game while it waits: seats are taken and given up, and play begins.

// Each joining or leaving uses up a version, and a game needs its versions for moves.
export const MAX_COMINGS_AND_GOINGS = 200;
export const TOO_MUCH_COMING_AND_GOING = refuse(
  "limit-reached",
  message("seating.too-many-changes", { max: MAX_COMINGS_AND_GOINGS }),
);

/** Gives the first open seat to a player who may have it. */
export function* join(match: Match, playerId: string, inputs: Inputs): Work<Change | Refusal> {
  if (match.status === "finished") return GAME_OVER;
  const seat = match.seats.findIndex(isOpen);
  if (seat < 0) return refuse("game-full", message("seating.full"));
  if (match.status === "active") return refuse("game-full", message("seating.begun-without-you"));
  if (match.invite !== null && match.version > MAX_COMINGS_AND_GOINGS)
    return TOO_MUCH_COMING_AND_GOING;
  const draft = { match: updateSeat(match, seat, { playerId }), events: [] };
  return yield* sitDown(draft, [seat], inputs);
}

/** The seats that wait for this player to agree. An owner agrees for the seats that they filled. */
export function seatsAnsweredBy(match: Match, playerId: string | null): number[] {
  return seatsWhere(match, ({ ready, role, playerId: held }) => {
    const isTheirs = held !== null && held === playerId;
    return !ready && (isTheirs || (role !== "invited" && ownsGame(match, playerId)));
  });
}

/** A player agrees to a rematch that waits for them. Null if it doesn't. */
export function* accept(
  rematch: Match,
  playerId: string | null,
  inputs: Inputs,
): Work<Change | null> {
  const seats = seatsAnsweredBy(rematch, playerId);
  if (rematch.status !== "waiting" || seats.length === 0) return null;
  return yield* sitDown({ match: rematch, events: [] }, seats, inputs);
}

export function sitDown(draft: Draft, seats: readonly number[], inputs: Inputs): Work<Change> {
  const match = seats.reduce((game, seat) => updateSeat(game, seat, { ready: true }), draft.match);
  const events = [...draft.events, ...seats.map((seat) => ({ type: "joined", seat }))];
  return beginIfReady({ match, events }, inputs);
}

export function beginIfReady(draft: Draft, inputs: Inputs): Work<Change> {
  return handOver(
    draft.match.seats.every(({ ready }) => ready) ? begin(draft, inputs) : draft,
    inputs,
  );
}

function begin({ match: before, events }: Draft, inputs: Inputs): Draft {
  const match: Match = {
    ...before,
    status: "active",
    heldEvents: null,
    ...(before.policy.seatedBy === "anyone" && { yetToMove: [...before.seats.keys()] }),
  };
  const begun = { match, events: [...events, ...(before.heldEvents ?? [])] };
  if (match.seats[match.turn]?.ready) return begun;
  const passed = engineNamed(match.game).skip?.(match.state, match.turn, contextOf(match, inputs));
  if (!passed) throw new Error(`${match.game} can't begin with an open seat`);
  return applyStep(begun, passed);
}

/** The seats after the owner's `start`. Players who have not agreed to play are left out. */
function seatsAtStart({ seats, ownerId }: Match) {
  return seats.map((seat) => {
    const isOwners = seat.role === "local" || seat.playerId === ownerId;
    return seat.ready || isOwners ? { ...seat, ready: true } : OPEN_SEAT;
  });
}

export function canStart(match: Match): boolean {
  if (match.policy.seatedBy === "anyone") return false;
  const filled = seatsAtStart(match).filter(({ ready }) => ready);
  return filled.length >= 2 && filled.some(({ role }) => role !== "computer");
}

/** Play begins with the seats that are filled. */
export function* start(
  match: Match,
  playerId: string | null,
  inputs: Inputs,
): Work<Change | Refusal> {
  if (!ownsGame(match, playerId)) {
    return refuse("forbidden", message("seating.only-host-starts"));
  }
  if (match.status === "finished") return GAME_OVER;
  if (match.status === "active")
    return refuse("action-not-allowed", message("seating.already-begun"));
  if (!canStart(match)) {
    return refuse("action-not-allowed", message("seating.too-few-to-start"));
  }
  const seats = seatsAtStart(match);
  const absent = seatsWhere(match, ({ playerId: held }) => held !== null).filter(
    (seat) => seats[seat]?.playerId === null,
  );
  const events = [...absent.map((seat) => ({ type: "left", seat })), { type: "started" }];
  return yield* handOver(begin({ match: { ...match, seats }, events }, inputs), inputs);
}

/** Strangers' rematch has no invite, and is offered to nobody else. */
export function canRefill({ policy, previousId }: Match): boolean {
  return policy.seatedBy !== "anyone" || previousId === null;
}

/**
 * The seats that `leave` can open. That is any player's seat, except the maker's in a game that has
 * no host.
 */
export function guestSeats(match: Match): number[] {
  if (!canRefill(match)) return [];
  const keepsSeat = match.policy.seatedBy === "maker" ? match.ownerId : null;
  return seatsWhere(match, ({ playerId }) => playerId !== null && playerId !== keepsSeat);
}

/** The player in this seat calls off a game that waits. */
export function callOffBy(match: Match, seat: number, inputs: Inputs): Change {
  const events = [{ type: "quit", seat, reason: "asked" }];
  return callOff({ match: updateSeat(match, seat, { left: "asked" }), events }, inputs);
}

/** Opens a seat again: the one that is named, or else the caller's own. The last stranger to go ends the search. */
export function leave(
  match: Match,
  playerId: string | null,
  named: number | undefined,
  inputs: Inputs,
): Change | Refusal {
  const { now, makeInvite } = inputs;
  const seat = named ?? seatOf(match, playerId);
  const refusal = refuseLeaving(match, playerId, seat);
  if (refusal) return refusal;
  const isForAnyone = match.policy.seatedBy === "anyone";
  if (isForAnyone && guestSeats(match).length === 1) return callOffBy(match, seat, inputs);
  // A guest who is removed knows the invite and its code, and could walk back in.
  const keptInvite = seat === seatOf(match, playerId) ? match.invite : null;
  const invite = isForAnyone ? null : (keptInvite ?? makeInvite());
  // A game that nobody can join any more makes way for a new one.
  const deadline = isForAnyone && match.version >= MAX_COMINGS_AND_GOINGS ? now : match.deadline;
  const seats = match.seats.with(seat, OPEN_SEAT);
  const events = [{ type: "left", seat }];
  return nextVersion({ match: { ...match, seats, invite, deadline }, events }, now);
}

function refuseLeaving(match: Match, playerId: string | null, seat: number): Refusal | null {
  if (seat !== seatOf(match, playerId) && !ownsGame(match, playerId)) {
    return refuse("forbidden", message("seating.only-host-removes"));
  }
  if (match.status === "finished") return GAME_OVER;
  if (match.status === "active") {
    return refuse("action-not-allowed", message("seating.too-late-to-leave"));
  }
  if (seat < 0 || seat >= match.seats.length) {
    return refuseField(
      "/body/seat",
      message("seating.seat-needed", { last: match.seats.length - 1 }),
    );
  }
  if (guestSeats(match).includes(seat)) return null;
  if (!canRefill(match)) return refuse("action-not-allowed", message("seating.quit-to-decline"));
  return refuse(
    "action-not-allowed",
    seat === seatOf(match, playerId)
      ? message("seating.maker-cannot-leave")
      : message("seating.no-guest-in-seat"),
  );
}
