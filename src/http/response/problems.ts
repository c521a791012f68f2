import { STATUS_CODES } from "node:http";
import { withoutBidi } from "../../domain/letters/letters";
import type { Doubt, Refusal, RefusalCode } from "../../domain/refusal";
import type { Say } from "../../wording/say";
import type { Reply } from "../handler";
import type { components } from "../contract/openapi.generated";

type Problem = components["schemas"]["Problem"];

/** Every other code is the rules saying no, which is 422. */
const STATUSES: Partial<Record<RefusalCode, number>> = {
  "invalid-request": 400,
  unauthorized: 401,
  forbidden: 403,
  "registration-closed": 403,
  "not-found": 404,
  "method-not-allowed": 405,
  "game-over": 409,
  "game-not-over": 409,
  "game-not-started": 409,
  "game-full": 409,
  "not-your-turn": 409,
  "action-not-allowed": 409,
  "last-owner": 409,
  "name-taken": 409,
  "challenge-not-open": 409,
  "challenge-closed": 409,
  "challenge-complete": 409,
  "practice-complete": 409,
  "puzzle-begun": 409,
  conflict: 409,
  "stale-version": 412,
  "too-large": 413,
  "unsupported-format": 415,
  "rate-limited": 429,
  unavailable: 503,
};

const USUAL_HEADERS: Readonly<Record<number, Reply["headers"]>> = {
  401: { "WWW-Authenticate": "Bearer" },
  429: { "Retry-After": "5" },
  503: { "Retry-After": "1" },
};

export function makeProblem(status: number, code: string, detail: string): Problem {
  return { type: "about:blank", title: STATUS_CODES[status] ?? "Error", status, detail, code };
}

export function problemReply(problem: Problem, headers?: Reply["headers"]): Reply<Problem> {
  return {
    status: problem.status,
    headers: { ...USUAL_HEADERS[problem.status], ...headers },
    json: problem,
    // A detail can quote the request, and a terminal obeys control characters.
    text: () => `${withoutBidi(problem.detail).replace(/\p{Cc}/gu, "\uFFFD")}\n`,
  };
}

export function doubtsInWords(doubts: readonly Doubt[], say: Say) {
  return doubts.map((doubt) => ({ ...doubt, message: say(doubt.message) }));
}

export function refusalReply(refusal: Refusal, say: Say): Reply<Problem> {
  const { refused, detail, retryAfterSeconds, rows } = refusal;
  const problem = makeProblem(STATUSES[refused] ?? 422, refused, say(detail));
  const errors = refusal.errors?.map(({ path, message }) => ({
    path,
    message: say(message),
  }));
  const doubts = refusal.doubts && doubtsInWords(refusal.doubts, say);
  return problemReply(
    { ...problem, errors, rows, doubts },
    retryAfterSeconds ? { "Retry-After": String(retryAfterSeconds) } : undefined,
  );
}
