import type { Change, Match } from "../../domain/match/match";
import type { Update } from "./commit";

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
