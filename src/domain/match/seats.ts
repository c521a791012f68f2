import { type Refusal, refuse } from "../refusal";
import type { Match, Seat } from "./match";

export function isOpen(seat: Seat): boolean {
  return seat.role === "invited" && seat.playerId === null;
}

export function stayingSeats(match: Match): number[] {
  return seatsWhere(match, (seat) => seat.result === null);
}

/** Whoever has the id of a game that was made without a token counts as its owner. */
export function isOwner({ ownerId }: Match, playerId: string | null): boolean {
  return ownerId === null || ownerId === playerId;
}

export function seatsPlayedBy(match: Match, playerId: string | null): number[] {
  return seatsWhere(match, (seat) =>
    seat.playerId === null
      ? (seat.role === "local" || seat.role === "player") && isOwner(match, playerId)
      : seat.playerId === playerId,
  );
}

export function refuseOutsider(match: Match, playerId: string | null): Refusal | null {
  if (seatsPlayedBy(match, playerId).length > 0) return null;
  return playerId === null
    ? refuse("unauthorized", "This game belongs to its players: send Authorization: Bearer TOKEN.")
    : refuse("forbidden", "You have no seat in this game.");
}

export function updateSeat(match: Match, index: number, update: Partial<Seat>): Match {
  const seats = match.seats.map((seat, at) => (at === index ? { ...seat, ...update } : seat));
  return { ...match, seats };
}

function seatsWhere(match: Match, test: (seat: Seat) => boolean): number[] {
  return match.seats.map((seat, index) => (test(seat) ? index : -1)).filter((index) => index >= 0);
}
