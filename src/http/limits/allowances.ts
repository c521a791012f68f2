import { LRUCache } from "lru-cache";
import type { Config } from "../../config";
import { HOUR_MS } from "../../domain/calendar";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";

export const PLAYERS_AN_HOUR = 300;
export const UPLOADS_AN_HOUR = 200;
export const ROSTER_MEMBERS_AN_HOUR = 20_000;
export const WRONG_CODES_A_MINUTE = 120;
export const ADDRESSES_REMEMBERED = 50_000;
const MINUTE_MS = 60_000;

/** How much of something an address may use in a window of time. */
export interface Allowance {
  /** Takes all of `amount`, or none. */
  take(address: string, amount?: number): Refusal | null;
  giveBack(address: string, amount?: number): void;
}

export type Allowances = Readonly<
  Record<"requests" | "players" | "uploads" | "rosterMembers" | "wrongCodes", Allowance>
>;

const UNLIMITED: Allowance = { take: () => null, giveBack: () => undefined };

function createAllowance(max: number, windowMs: number, detail: string): Allowance {
  const windows = new LRUCache<string, { used: number; endsAt: number }>({
    max: ADDRESSES_REMEMBERED,
  });
  return {
    take(address, amount = 1) {
      const now = Date.now();
      let window = windows.get(address);
      if (!window || window.endsAt <= now)
        windows.set(address, (window = { used: 0, endsAt: now + windowMs }));
      if (window.used + amount > max) {
        return {
          ...refuse("rate-limited", detail),
          retryAfterSeconds: Math.ceil((window.endsAt - now) / 1000),
        };
      }
      window.used += amount;
      return null;
    },
    giveBack(address, amount = 1) {
      const window = windows.get(address);
      if (window) window.used = Math.max(0, window.used - amount);
    },
  };
}

export function createAllowances({ rateLimit }: Pick<Config, "rateLimit">): Allowances {
  const allow = (max: number, windowMs: number, what: string) =>
    rateLimit === 0 ? UNLIMITED : createAllowance(max, windowMs, `This address may ${what}.`);
  return {
    requests: allow(rateLimit, MINUTE_MS, `make ${rateLimit} requests a minute`),
    players: allow(PLAYERS_AN_HOUR, HOUR_MS, `make ${PLAYERS_AN_HOUR} players an hour`),
    uploads: allow(UPLOADS_AN_HOUR, HOUR_MS, `upload ${UPLOADS_AN_HOUR} lists an hour`),
    rosterMembers: allow(
      ROSTER_MEMBERS_AN_HOUR,
      HOUR_MS,
      `add ${ROSTER_MEMBERS_AN_HOUR} members an hour`,
    ),
    wrongCodes: allow(
      WRONG_CODES_A_MINUTE,
      MINUTE_MS,
      `try ${WRONG_CODES_A_MINUTE} wrong codes a minute`,
    ),
  };
}

/**
 * What a code was found to be, unless the address has had its wrong ones. This comes after the
 * search, so that many tries at once learn no more than the same tries in turn.
 */
export function countingWrongCodes<Found>(
  { wrongCodes }: Allowances,
  address: string,
  found: Found | Refusal,
): Found | Refusal {
  const refusal = wrongCodes.take(address);
  if (!refusal && !isRefusal(found)) wrongCodes.giveBack(address);
  return refusal ?? found;
}

/** Takes `amount` for `task`, and gives back what it did not use. */
export async function spending<Result>(
  allowance: Allowance,
  address: string,
  amount: number,
  task: () => Promise<Result | Refusal>,
  usedBy: (result: Result) => number = () => amount,
): Promise<Result | Refusal> {
  const refusal = allowance.take(address, amount);
  if (refusal) return refusal;
  const result = await task();
  allowance.giveBack(address, amount - (isRefusal(result) ? 0 : usedBy(result)));
  return result;
}
