import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";

/** What an attempt returns when another writer got there first. */
export const CONFLICT = Symbol("conflict");
export type Try<Result> = Promise<Result | Refusal | typeof CONFLICT>;

const MAX_ATTEMPTS = 10;

/** Reads and decides again after each conflict, a bounded number of times. */
export async function untilStored<Result>(attempt: () => Try<Result>): Promise<Result | Refusal> {
  for (let attempts = 1; attempts <= MAX_ATTEMPTS; attempts++) {
    const result = await attempt();
    if (result !== CONFLICT) return result;
    if (attempts > 1) await sleep(Math.random() * attempts * 5);
  }
  return refuse("conflict", "Others kept changing this at the same moment. Try again.");
}

/** For work that has no caller who could be told to try again. */
export async function insist<Result>(attempt: () => Try<Result>): Promise<Result> {
  const result = await untilStored(attempt);
  if (isRefusal(result)) throw new Error(`A write could not be stored: ${result.refused}`);
  return result;
}
