import { type Refusal, refuse } from "../refusal";
import type { Match, Seat } from "./match";

export function makerOf(match: Match): string | null {
  return match.seats[0]?.playerId ?? null;
}

export function isOpen(seat: Seat): boolean {
  return seat.role === "invited" && seat.playerId === null;
}

export function isBetweenPlayers(match: Match): boolean {
  return match.seats.some((seat) => seat.role === "invited");
}

/** Whether a player has a seat that is still in play. */
export function isPlaying(match: Match, playerId: string): boolean {
  if (match.status === "finished") return false;
  return match.seats.some((seat) => seat.playerId === playerId && seat.result === null);
}

export function stayingSeats(match: Match): number[] {
  return seatsWhere(match, (seat) => seat.result === null);
}

/** The seats that a caller plays. Whoever has the id of a game made without a token is its maker. */
export function seatsPlayedBy(match: Match, playerId: string | null): number[] {
  const maker = makerOf(match);
  const isMaker = maker === null || maker === playerId;
  return seatsWhere(match, (seat) =>
    seat.role === "invited"
      ? playerId !== null && seat.playerId === playerId
      : isMaker && seat.role !== "computer",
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
