import type { Match, MatchEvent, Seat, VersionedEvent } from "../../domain/match/match";
import { type Message, message } from "../../domain/message";

// The only code that knows older snapshots and events. A step spells out what its format meant, and calls no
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
  const match = format === 1 ? fromFormat1(stored as Format1) : (stored as Match);
  return format < 3 ? withRounds(withUsedAnswers(withLingoLabels(match))) : match;
}

/** A reason, of a hint or in a receipt, was once stored as English text, which it keeps. */
export function upgradeReason(reason: Message | string): Message {
  return typeof reason === "string" ? message("common.as-stored", { text: reason }) : reason;
}

export function upgradeEvent(event: VersionedEvent): VersionedEvent {
  if (event.type !== "hint") return event;
  const hint = event as VersionedEvent & { readonly reason: Message | string };
  return Object.assign(hint, { reason: upgradeReason(hint.reason) });
}

/** A game of Lingo that began in format 1 lacks these fields, even if it was stored again since. */
function withLingoLabels(match: Match): Match {
  const state = match.state as object;
  if (match.game !== "lingo" || "clue" in state) return match;
  return { ...match, state: { category: null, clue: null, isBuiltIn: false, ...state } };
}

/** A game that began before series remembered their answers has no record of them. */
function withUsedAnswers(match: Omit<Match, "used"> & Partial<Match>): Match {
  return Object.assign(match, { used: match.used ?? [] });
}

/** Before format 3, Hangman and Lingo had one seat and one word, and only the wheel had rounds. */
function withRounds(match: Match): Match {
  if (match.game === "wheel-of-fortune") {
    const { roundsSolved, ...state } = match.state as { readonly roundsSolved: readonly number[] };
    return { ...match, state: { ...state, roundsWon: roundsSolved } };
  }
  if (match.game !== "hangman" && match.game !== "lingo") return match;
  const roundsWon = match.seats.map(({ result }) => Number(result === "won"));
  const rounds = {
    round: 1,
    upcoming: [],
    roundsWon,
    ...(match.game === "lingo" && { steal: null }),
  };
  return { ...match, state: { ...(match.state as object), ...rounds } };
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
