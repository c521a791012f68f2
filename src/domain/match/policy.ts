import type { Policy, Seat } from "./match";

interface Occasion extends Partial<Pick<Policy, "seatedBy" | "onTimeout" | "hints">> {
  readonly isInGroup?: boolean;
  /** Whether the game's maker is an owner of its group. */
  readonly ownsGroup?: boolean;
}

/**
 * Players who pick their own opponents could hand each other wins. So a game is rated only if the
 * server chose its players or, in a group, an owner did.
 */
export function isRatedOccasion({ seatedBy, isInGroup, ownsGroup = false }: Occasion): boolean {
  return isInGroup ? seatedBy === "host" && ownsGroup : seatedBy === "anyone";
}

/** The usual policy for these seats. */
export function policyFor(
  seats: readonly Pick<Seat, "role">[],
  ranked: boolean,
  occasion: Occasion = {},
): Policy {
  const { seatedBy = "maker", onTimeout = "quit", hints = true } = occasion;
  const players = seats.filter(({ role }) => role === "player" || role === "invited").length;
  return {
    seatedBy,
    scored: seats.every(({ role }) => role !== "local"),
    ranked,
    rated: players >= 2 && players === seats.length && isRatedOccasion(occasion),
    hints: hints && players < 2,
    rematch: players < 2 && seatedBy === "maker" ? "at-once" : "by-consent",
    onTimeout,
  };
}
