import type { Entry } from "../entries/entry";
import type { SharedOptions } from "../games/engine";
import type { WantedPuzzle } from "../match/plan";

export const MAX_PUZZLES = 1000;

export type Pace = "own" | "daily" | "host";
export type ChallengeStatus = "scheduled" | "open" | "closed";

/** What an owner asked for. */
export interface ChallengeRequest {
  readonly name: string;
  readonly game: string;
  readonly puzzles?: readonly WantedPuzzle[];
  readonly wordListId?: string;
  readonly count?: number;
  readonly options?: SharedOptions;
  readonly pace?: Pace;
  readonly shuffle?: boolean;
  readonly hints?: boolean;
  readonly showStandings?: boolean;
  readonly playerIds?: readonly string[];
  readonly opensAt?: string;
  readonly closesAt?: string;
}

/** A challenge as it is stored: a set of puzzles, which each member of a group may play once. */
export interface Challenge {
  readonly id: string;
  readonly groupId: string;
  /** Only an owner's change raises it. */
  readonly version: number;
  readonly name: string;
  readonly game: string;
  readonly options: SharedOptions;
  readonly pace: Pace;
  readonly shuffle: boolean;
  readonly hints: boolean;
  readonly showStandings: boolean;
  readonly opensAt: number;
  readonly closesAt: number | null;
  /** Present while an owner has it closed, whatever `closesAt` says. */
  readonly closedAt?: number;
  /** Null for a daily challenge that never ends. */
  readonly puzzleCount: number | null;
  /** The list that a challenge without an end draws from. Null means the built-in words. */
  readonly listKey: string | null;
  /** The day of `opensAt`, so that a change of time zone gives no puzzle another date. */
  readonly firstDay: number;
  /** The puzzle that the host opened last, and when. Past the last puzzle, the host has closed it. */
  readonly called: { readonly puzzle: number; readonly at: number } | null;
  readonly createdAt: number;
}

export interface NumberedPuzzle extends Entry {
  /** Counts from 1. */
  readonly puzzle: number;
  readonly isBuiltIn: boolean;
}

/** The time, where the group is. */
export interface Clock {
  readonly now: number;
  readonly timeZone: string;
}
