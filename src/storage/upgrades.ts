import type { Match, MatchEvent, Seat } from "../domain/match/match";

// The only code that knows older snapshots. A step spells out what its format meant, and calls no
// rule, since the rules move on.

interface Format1 extends Omit<
  Match,
  "ownerId" | "groupId" | "origin" | "policy" | "hintsTaken" | "seats" | "heldEvents" | "previousId"
> {
  readonly seats: readonly (Omit<Seat, "role"> & { role: Seat["role"] | "maker" })[];
  readonly rankedSeries: boolean;
  readonly hinted: boolean;
  // Only other rows knew these two, so the migration for hosted games wrote them in.
  readonly previousId?: string;
  /** The events of each version in which a seat quit. */
  readonly quits?: readonly (readonly MatchEvent[])[];
}

export function upgrade(format: number, stored: unknown): Match {
  return format === 1 ? fromFormat1(stored as Format1) : (stored as Match);
}

function fromFormat1({ seats, rankedSeries, hinted, quits = [], ...kept }: Format1): Match {
  const has = (role: Seat["role"]) => seats.some((seat) => seat.role === role);
  const quitEvents = quits.flat().filter((event) => event.type === "quit");
  const hasBegun = kept.status === "active" || seats.some(({ result }) => result !== null);
  return {
    ...kept,
    ownerId: seats[0]?.playerId ?? null,
    groupId: null,
    origin: null,
    policy: {
      seatedBy: "maker",
      scored: !has("local"),
      ranked: rankedSeries,
      rated: false,
      hints: !has("invited"),
      rematch: has("invited") ? "by-consent" : "at-once",
      onTimeout: "quit",
    },
    seats: seats.map((seat, index) => {
      const quit = quitEvents.find((event) => event.seat === index);
      const role = seat.role === "maker" ? "player" : seat.role;
      return { ...seat, role, ...(quit && { left: quit.reason }) };
    }),
    // Its first events were told at once.
    heldEvents: hasBegun ? null : [],
    hintsTaken: Number(hinted),
    previousId: kept.previousId ?? null,
  };
}
