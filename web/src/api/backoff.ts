const FIRST_MS = 600;
const LONGEST_MS = 15_000;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export const isPassingStatus = (status: number) => status === 429 || status >= 500;

/** How long the server asks to be left alone. Parlor sends seconds, and a proxy may send a date. */
export function retryAfterOf({ headers }: Response): number {
  const asked = headers.get("Retry-After") ?? "";
  const now = Date.parse(headers.get("Date") ?? "") || Date.now();
  const ms = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now;
  return ms > 0 ? ms : 0;
}

/**
 * The wait before another try, which doubles with each earlier failure and is never less than the
 * server asked for. Part of it is random, so that a school doesn't come back all at once.
 */
export function backoffMs(earlierFailures: number, retryAfterMs = 0): number {
  const spread = Math.min(LONGEST_MS, Math.max(FIRST_MS * 2 ** earlierFailures, retryAfterMs));
  return Math.max(retryAfterMs, spread / 2) + (Math.random() * spread) / 2;
}
