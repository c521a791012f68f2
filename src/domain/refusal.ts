import type { Message } from "./message";

export const REFUSAL_CODES = [
  "invalid-request",
  "unauthorized",
  "forbidden",
  "registration-closed",
  "not-found",
  "method-not-allowed",
  "game-over",
  "game-not-over",
  "game-not-started",
  "game-full",
  "not-your-turn",
  "action-not-allowed",
  "last-owner",
  "name-taken",
  "challenge-not-open",
  "challenge-closed",
  "challenge-complete",
  "practice-complete",
  "puzzle-begun",
  "conflict",
  "stale-version",
  "too-large",
  "unsupported-format",
  "already-guessed",
  "not-a-letter",
  "not-a-consonant",
  "not-a-vowel",
  "no-consonants-left",
  "no-vowels-left",
  "not-enough-money",
  "bad-pick",
  "cell-taken",
  "off-the-board",
  "wrong-length",
  "not-a-word",
  "clue-ignored",
  "name-not-allowed",
  "unplayable-answer",
  "no-matching-word",
  "unreadable-list",
  "limit-reached",
  "idempotency-key-reused",
  "rate-limited",
  "unavailable",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export interface FieldError {
  readonly path: string;
  readonly message: Message;
}

/** `retry` holds the query parameters of the other likely reading of a list. */
export interface Doubt<Retry = Record<string, string>> {
  readonly code: string;
  /** For whoever chose the file, so it names no parameter or tool. */
  readonly message: Message;
  readonly retry: Retry | null;
}

/** A "no" as a value: it says why, and nothing has changed. */
export interface Refusal {
  readonly refused: RefusalCode;
  readonly detail: Message;
  readonly errors?: readonly FieldError[];
  readonly retryAfterSeconds?: number;
  /** What was made of a list that could not be read. */
  readonly rows?: readonly (readonly string[])[];
  readonly doubts?: readonly Doubt[];
}

export function refuse(code: RefusalCode, detail: Message): Refusal {
  return { refused: code, detail };
}

/** `path` is a pointer into the request, such as `/body/language` or `/query/cursor`. */
export function refuseField(path: string, detail: Message): Refusal {
  return { refused: "invalid-request", detail, errors: [{ path, message: detail }] };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
