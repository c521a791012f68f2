import { withoutBidi } from "../phrasing";
import type { Sitter } from "./engine";

export const YOU = "You";

/** "It is Ada's turn.", for a seat that is called `who`. */
export function whoseTurn(who: string): string {
  const whose = who === YOU ? "your" : `${who.replace(UNNAMED, (label) => label.toLowerCase())}'s`;
  return `It is ${whose} turn.`;
}

const UNNAMED = /^(The computer|Seat \d+)$/;

/** A player's name, with the seat's own label if another seat has that name too. */
export function playerName(seats: readonly Sitter[], seat: number, label: string): string | null {
  const names = seats.map(({ name }) => withoutBidi(name ?? ""));
  const name = names[seat];
  if (!name) return null;
  return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${label})`;
}
