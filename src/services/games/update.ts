import type { Change, Match } from "../../domain/match/match";
import type { Statement } from "../../storage/driver";
import type { RatingStep } from "../../storage/scores/ratings";
import type { Parlor } from "../core/parlor";

/** A change, with the game as it was read; null for a new game. */
export interface Update {
  readonly before: Match | null;
  readonly change: Change;
  /** For the change that ends a rated game. */
  readonly ratings?: readonly RatingStep[];
}

export function endsGame({ before, change }: Update): boolean {
  return change.match.status === "finished" && before?.status !== "finished";
}

/** What else a change means, as statements for its own write. It guards what it reads and then overwrites. */
export type Projection = (update: Update, parlor: Parlor) => Statement[] | Promise<Statement[]>;

/** What to store for a request, and which game to answer with. */
export interface Ruling {
  readonly updates: readonly Update[];
  readonly reply: Change;
  readonly isNew: boolean;
  /** What else must still hold when it is stored. */
  readonly guards?: readonly Statement[];
}

export function toChange(before: Match, change: Change): Ruling {
  return { updates: [{ before, change }], reply: change, isNew: false };
}

export function toLeaveAsItIs(reply: Change): Ruling {
  return { updates: [], reply, isNew: false };
}
