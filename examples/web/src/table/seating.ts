import type { Player } from "../api/session";
import type { Game } from "../api/types";

/** A game made without a token belongs to whoever has its address. */
export function isSeated({ seats }: Game, player: Player | null): boolean {
  const ids = seats.flatMap((seat) => seat.playerId ?? []);
  return ids.length === 0 || ids.some((id) => id === player?.id);
}

export function isOnTurn(game: Game, player: Player | null): boolean {
  const seat = game.turn === null ? undefined : game.seats[game.turn];
  if (!seat || !isSeated(game, player)) return false;
  return seat.playerId === null || seat.playerId === player?.id;
}

export function nameOf({ seats }: Game, index: number): string {
  const seat = seats[index];
  if (seat?.kind === "open") return "Open seat";
  const alike = seats.filter((other) => other.kind === seat?.kind);
  const number = seat && alike.length > 1 ? ` ${alike.indexOf(seat) + 1}` : "";
  if (seat?.kind === "computer") return `Computer${number}`;
  const isFirstWithName = seats.findIndex((other) => other.playerId === seat?.playerId) === index;
  return (isFirstWithName && seat?.name) || `Guest${number}`;
}
