import { LRUCache } from "lru-cache";
import type { Message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";

export const SPENDERS_REMEMBERED = 50_000;
export const MINUTE_MS = 60_000;

/** How much of something an address, or a player, may use in a window of time. */
export interface Allowance {
  /** Takes all of `amount`, or none. */
  take(spender: string, amount?: number): Refusal | null;
  giveBack(spender: string, amount?: number): void;
}

export const UNLIMITED: Allowance = { take: () => null, giveBack: () => undefined };

export function refuseUntil(endsAt: number, detail: Message): Refusal {
  const retryAfterSeconds = Math.max(1, Math.ceil((endsAt - Date.now()) / 1000));
  return { ...refuse("rate-limited", detail), retryAfterSeconds };
}

export function createAllowance(max: number, windowMs: number, detail: Message): Allowance {
  const windows = new LRUCache<string, { used: number; endsAt: number }>({
    max: SPENDERS_REMEMBERED,
  });
  return {
    take(spender, amount = 1) {
      const now = Date.now();
      let window = windows.get(spender);
      if (!window || window.endsAt <= now)
        windows.set(spender, (window = { used: 0, endsAt: now + windowMs }));
      if (window.used + amount > max) return refuseUntil(window.endsAt, detail);
      window.used += amount;
      return null;
    },
    giveBack(spender, amount = 1) {
      const window = windows.get(spender);
      if (window) window.used = Math.max(0, window.used - amount);
    },
  };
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
