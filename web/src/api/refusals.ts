import { say, waitOf, type Label } from "../wording";
import { isPassingStatus } from "./backoff";
import { ConnectionLost } from "./connection";
import type { Schemas } from "./types";

// For the refusals whose `detail` is written to a programmer. The rest are shown as they come.
const PLAIN_WORDS: Record<string, Label> = {
  unauthorized: "refusal.parlor-doesnt-know-who",
  "not-found": "refusal.that-isnt-here-it",
  "stale-version": "refusal.the-game-moved-on",
  "name-not-allowed": "refusal.that-name-cant-be",
  "name-taken": "refusal.someone-here-already-has",
  "game-full": "refusal.this-table-is-full",
  "challenge-not-open": "refusal.this-hasnt-begun-yet",
  "challenge-closed": "refusal.this-is-closed-now",
  "challenge-complete": "refusal.you-have-done-them-all",
};

function plainWordsFor(code = "") {
  const label = PLAIN_WORDS[code];
  return label && say(label);
}

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly problem?: Schemas["Problem"],
    readonly retryAfterMs = 0,
  ) {
    super(
      status === 429
        ? say("refusal.that-was-too-many", waitOf(retryAfterMs))
        : (plainWordsFor(problem?.code) ??
            problem?.detail ??
            say("refusal.parlor-could-not-do", { status })),
    );
  }
}

/** Whether the same call may work later, with nothing changed. */
export const isPassing = (error: unknown): error is Refusal | ConnectionLost =>
  error instanceof ConnectionLost || (error instanceof Refusal && isPassingStatus(error.status));

export const isRefusal = (error: unknown, status: number): error is Refusal =>
  error instanceof Refusal && error.status === status;

export const isGone = (error: unknown) => isRefusal(error, 404) || isRefusal(error, 403);

/** For `catch`: says what a status or a code means for this one call. */
export const meaning = (words: Record<string, string>) => (error: unknown) => {
  if (!(error instanceof Refusal)) throw error;
  const said = words[error.problem?.code ?? ""] ?? words[error.status];
  throw said ? Object.assign(error, { message: said }) : error;
};

/** Which item of a request's array was refused, counting from 0. */
export function refusedItem(error: unknown): number | undefined {
  const path = isRefusal(error, 400) ? error.problem?.errors?.[0]?.path : undefined;
  const index = /\/(\d+)(\/|$)/.exec(path ?? "")?.[1];
  return index === undefined ? undefined : Number(index);
}

export const inWords = (error: unknown) => (error instanceof Error ? error.message : String(error));
