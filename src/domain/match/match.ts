import type { GameEvent, Opponent, Result, SharedOptions } from "../games/engine";
import type { Message } from "../message";
import type { Random } from "../random";
import type { Used } from "../entries/used";
import type { Lexicon, MaskOffensive, WordPool } from "../entries/lexicon";

export type Status = "waiting" | "active" | "finished";
export type Tally = Readonly<Record<Result, number>>;
export type QuitReason = "asked" | "timeout" | "removed";

export interface Seat {
  /** A `player` is seated from the start. Without a `playerId`, that is whoever has the game's id. */
  readonly role: "player" | Opponent;
  readonly playerId: string | null;
  readonly ready: boolean;
  /** Set when the game ends, or before that when the seat quits. A stranger who never came has none. */
  readonly result: Result | null;
  /** The series before this game. */
  readonly earlier: Tally;
  // Most seats never have these, and a game is stored at every move.
  /** What the host calls a local seat. */
  readonly name?: string;
  readonly left?: QuitReason;
  /** The deadlines that it has missed since its last move. */
  readonly timeouts?: number;
  readonly ratingChange?: number;
}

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

/** What a game is a part of, such as a puzzle of a challenge. No rule depends on it. */
export interface Origin {
  readonly kind: string;
  readonly id: string;
  readonly part: number;
}

/** One game of any kind, secrets included. This is what is stored. */
export interface Match {
  readonly id: string;
  readonly game: string;
  /** Who made the game. Null if it was made without a token. `ownsGame` says if that gives them rights. */
  readonly ownerId: string | null;
  /** The group whose members alone may play it, and on whose boards it counts. */
  readonly groupId: string | null;
  readonly origin: Origin | null;
  readonly policy: Policy;
  readonly status: Status;
  readonly version: number;
  /** While the game waits, the seat that will open it. */
  readonly turn: number;
  /** Among strangers, the seat that was drawn to open the first round. */
  readonly opener?: number;
  /** Among strangers, once play has begun, the seats that have not made a move. */
  readonly yetToMove?: readonly number[];
  readonly seats: readonly Seat[];
  readonly options: SharedOptions;
  readonly state: unknown;
  /** The events that set the board up, kept back until play begins. Null once it has. */
  readonly heldEvents: readonly GameEvent[] | null;
  /**
   * How often play has been handed on. Seeded randomness uses this and not the version, so a hint
   * doesn't change it.
   */
  readonly plays: number;
  readonly seed: string | null;
  /** Names the list as it was when the game began: the key of a revision. */
  readonly wordListId: string | null;
  readonly invite: string | null;
  readonly preset: boolean;
  readonly hintsTaken: number;
  readonly previousId: string | null;
  /** The answers of its series' earlier games. */
  readonly used: Used;
  readonly rematchId: string | null;
  /** When the next move is due, or when a game that waits for anyone is called off. */
  readonly deadline: number | null;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export type MatchEvent =
  | { readonly type: "game-started" | "started" | "puzzles-set" }
  | { readonly type: "game-ended"; readonly results: readonly (Result | null)[] }
  | { readonly type: "joined" | "left" | "timed-out" | "skipped"; readonly seat: number }
  | { readonly type: "quit"; readonly seat: number; readonly reason: QuitReason }
  | { readonly type: "rematch-made"; readonly rematchId: string }
  | {
      readonly type: "hint";
      readonly seat: number;
      readonly action: string;
      readonly body: object;
      readonly reason: Message;
    };

export type VersionedEvent = GameEvent & { readonly version: number };

/** A version of a game, with the events that made it. */
export interface Change {
  readonly match: Match;
  readonly events: readonly VersionedEvent[];
}

/** A change that is still being put together. */
export interface Draft {
  readonly match: Match;
  readonly events: readonly (MatchEvent | GameEvent)[];
}

/** What a change takes from the outside world. */
export interface Inputs {
  readonly now: number;
  readonly random: Random;
  readonly makeInvite: () => string;
  readonly lexicon: Lexicon;
  readonly secrets: WordPool;
  readonly maskOffensive: MaskOffensive;
}

export function nextVersion({ match, events }: Draft, now: number): Change {
  const version = match.version + 1;
  return {
    match: { ...match, version, updatedAt: now },
    events: events.map((event) => ({ version, ...event })),
  };
}

export function isRanked(match: Match): boolean {
  return match.policy.ranked && match.hintsTaken === 0;
}

/**
 * Whoever chose the secret, the seed or the list has an advantage, so a game is not rated if they
 * have a seat.
 */
export function isRated({ policy, preset, wordListId, seats, ownerId }: Match): boolean {
  const isChosen = preset || wordListId !== null;
  return policy.rated && !(isChosen && seats.some(({ playerId }) => playerId === ownerId));
}

export function hostOf({ policy, ownerId }: Pick<Match, "policy" | "ownerId">): string | null {
  return policy.seatedBy === "host" ? ownerId : null;
}

export function tallyOf({ earlier, result }: Seat): Tally {
  return result ? { ...earlier, [result]: earlier[result] + 1 } : earlier;
}
