import type { Seat } from "./match";

/** What a game allows and counts for. It is set once, when the game is planned, and is stored. */
export interface Policy {
  /** A `maker` has seat 0. A `host` need have none. For `anyone`, the server fills the seats. */
  readonly seatedBy: "maker" | "host" | "anyone";
  /** Whether the results go on the players' scoreboards. */
  readonly scored: boolean;
  /** Whether the game begins ranked. */
  readonly ranked: boolean;
  /** Whether the seating is one that changes ratings. */
  readonly rated: boolean;
  readonly hints: boolean;
  readonly rematch: "at-once" | "by-consent" | "never";
  readonly onTimeout: "quit" | "pass";
}

interface Occasion extends Partial<Pick<Policy, "seatedBy" | "onTimeout">> {
  readonly isInGroup?: boolean;
}

/** The usual policy for these seats. */
export function policyFor(
  seats: readonly Pick<Seat, "role">[],
  ranked: boolean,
  { seatedBy = "maker", onTimeout = "quit", isInGroup = false }: Occasion = {},
): Policy {
  const players = seats.filter(({ role }) => role === "player" || role === "invited").length;
  return {
    seatedBy,
    scored: seats.every(({ role }) => role !== "local"),
    ranked,
    rated: players >= 2 && players === seats.length && (isInGroup || seatedBy === "anyone"),
    hints: players < 2,
    rematch: players < 2 && seatedBy === "maker" ? "at-once" : "by-consent",
    onTimeout,
  };
}
