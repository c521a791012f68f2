import type { Change, Match } from "../../domain/match/match";
import type { Statement } from "../../storage/driver";
import type { Parlor } from "../parlor";

/** A change, with the game as it was read; null for a new game. */
export interface Update {
  readonly before: Match | null;
  readonly change: Change;
}

/** What else a change means, as statements for its own write. Whatever it reads, it guards. */
export type Projection = (update: Update, parlor: Parlor) => Statement[] | Promise<Statement[]>;

/** What to store for a request, and which game to answer with. */
export interface Ruling {
  readonly updates: readonly Update[];
  readonly reply: Change;
  readonly isNew: boolean;
}

export function toChange(before: Match, change: Change): Ruling {
  return { updates: [{ before, change }], reply: change, isNew: false };
}

export function toLeaveAsItIs(reply: Change): Ruling {
  return { updates: [], reply, isNew: false };
}
