import { waitInWords } from "../wording";
import { ConnectionLost } from "./connection";
import type { Schemas } from "./types";

// For the refusals whose `detail` is written to a programmer. The rest are shown as they come.
const PLAIN_WORDS: Record<string, string> = {
  unauthorized: "Parlor doesn't know who you are. Sign in, and try again.",
  "not-found": "That isn't here. It may have been deleted.",
  "stale-version": "The game moved on just then. Look again, and make your move.",
  "name-not-allowed": "That name can't be used here. Choose another one.",
  "name-taken":
    "Someone here already has that name. If that is you, sign in with your card. If not, add the first letter of your surname.",
  "game-full": "This table is full.",
  "challenge-not-open": "This hasn't begun yet.",
  "challenge-closed": "This is closed now.",
  "challenge-complete": "You have done them all.",
};

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly problem?: Schemas["Problem"],
    readonly retryAfterMs = 0,
  ) {
    super(
      status === 429
        ? `That was too many tries. Wait ${waitInWords(retryAfterMs)}, and try again.`
        : (PLAIN_WORDS[problem?.code ?? ""] ??
            problem?.detail ??
            `Parlor could not do that (error ${status}). Try again.`),
    );
  }
}

/** Whether the same call may work later, with nothing changed. */
export const isPassing = (error: unknown): error is Refusal | ConnectionLost =>
  error instanceof ConnectionLost ||
  (error instanceof Refusal && (error.status === 429 || error.status >= 500));

export const isRefusal = (error: unknown, status: number): error is Refusal =>
  error instanceof Refusal && error.status === status;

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
