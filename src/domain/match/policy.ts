import type { Seat } from "./match";

/** What a game allows and counts for. It is set once, when the game is planned, and is stored. */
export interface Policy {
  /** Whether the results go on the players' scoreboards. */
  readonly scored: boolean;
  /** Whether the game begins ranked. */
  readonly ranked: boolean;
  readonly hints: boolean;
  readonly rematch: "at-once" | "by-consent" | "never";
  readonly onTimeout: "quit";
}

/** The usual policy for these seats. */
export function policyFor(seats: readonly Pick<Seat, "role">[], ranked: boolean): Policy {
  const players = seats.filter(({ role }) => role === "player" || role === "invited");
  return {
    scored: seats.every(({ role }) => role !== "local"),
    ranked,
    hints: players.length < 2,
    rematch: players.length < 2 ? "at-once" : "by-consent",
    onTimeout: "quit",
  };
}
