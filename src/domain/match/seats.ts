import { message } from "../message";
import { type Refusal, refuse } from "../refusal";
import { hostOf, type Match, type Seat } from "./match";

export function isOpen(seat: Seat): boolean {
  return seat.role === "invited" && seat.playerId === null;
}

/** Whether the seat is filled, and has neither a result nor left without one. */
export function isStaying(seat: Seat): boolean {
  return seat.result === null && !seat.left && !isOpen(seat);
}

export function stayingSeats(match: Match): number[] {
  return seatsWhere(match, isStaying);
}

/** It ended before it began, or with seats still in play. */
export function isCalledOff(match: Match): boolean {
  return (
    match.status === "finished" && (match.heldEvents !== null || stayingSeats(match).length > 0)
  );
}

/** The seat that a player holds under their own name, or -1. */
export function seatOf({ seats }: Match, playerId: string | null): number {
  return playerId === null ? -1 : seats.findIndex((seat) => seat.playerId === playerId);
}

/** Whose token the next move takes. */
export function playerOnTurn({ status, seats, turn, ownerId }: Match): string | null {
  return status === "active" ? (seats[turn]?.playerId ?? ownerId) : null;
}

/** Everyone whose game this is: its players, and its host. In order of id. */
export function peopleIn(match: Pick<Match, "policy" | "ownerId" | "seats">): string[] {
  const ids = [hostOf(match), ...match.seats.map(({ playerId }) => playerId)];
  return [...new Set(ids.filter((id) => id !== null))].sort();
}

/**
 * Whoever has the id of a game that was made without a token counts as its owner. A game among
 * strangers is nobody's, whoever asked first.
 */
export function ownsGame({ ownerId, policy }: Match, playerId: string | null): boolean {
  return policy.seatedBy !== "anyone" && (ownerId === null || ownerId === playerId);
}

export function seatsPlayedBy(match: Match, playerId: string | null): number[] {
  return seatsWhere(match, (seat) =>
    seat.playerId === null
      ? (seat.role === "local" || seat.role === "player") && ownsGame(match, playerId)
      : seat.playerId === playerId,
  );
}

export function refuseOutsider(match: Match, playerId: string | null): Refusal | null {
  if (seatsPlayedBy(match, playerId).length > 0) return null;
  return playerId === null
    ? refuse("unauthorized", message("access.game-needs-token"))
    : refuse("forbidden", message("access.no-seat"));
}

export function updateSeat(match: Match, index: number, update: Partial<Seat>): Match {
  const seats = match.seats.map((seat, at) => (at === index ? { ...seat, ...update } : seat));
  return { ...match, seats };
}

export function seatsWhere(match: Match, test: (seat: Seat) => boolean): number[] {
  return match.seats.map((seat, index) => (test(seat) ? index : -1)).filter((index) => index >= 0);
}
