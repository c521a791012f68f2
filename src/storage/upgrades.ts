import type { Match, Seat } from "../domain/match/match";

// The only code that knows older snapshots. A step spells out what its format meant, and calls no
// rule, since the rules move on.

interface Format1 extends Omit<
  Match,
  "ownerId" | "groupId" | "origin" | "policy" | "hintsTaken" | "seats"
> {
  readonly seats: readonly (Omit<Seat, "role"> & { role: Seat["role"] | "maker" })[];
  readonly rankedSeries: boolean;
  readonly hinted: boolean;
}

export function upgrade(format: number, stored: unknown): Match {
  return format === 1 ? fromFormat1(stored as Format1) : (stored as Match);
}

function fromFormat1({ seats, rankedSeries, hinted, ...kept }: Format1): Match {
  const has = (role: Seat["role"]) => seats.some((seat) => seat.role === role);
  return {
    ...kept,
    ownerId: seats[0]?.playerId ?? null,
    groupId: null,
    origin: null,
    policy: {
      scored: !has("local"),
      ranked: rankedSeries,
      hints: !has("invited"),
      rematch: has("invited") ? "by-consent" : "at-once",
      onTimeout: "quit",
    },
    seats: seats.map((seat) => ({ ...seat, role: seat.role === "maker" ? "player" : seat.role })),
    hintsTaken: Number(hinted),
  };
}
