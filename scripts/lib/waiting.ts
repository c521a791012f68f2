import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 40_000;

/** Asks until the answer is truthy, and gives that answer. */
export async function until<Answer>(ask: () => Answer | Promise<Answer>) {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (; performance.now() < giveUpAt; await sleep(10)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`This never came true: ${String(ask)}`);
}
