import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** Tries until `attempt` stops throwing, and gives its result. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Asks until the answer is truthy, and gives that answer. */
export async function until(ask) {
  for (const giveUpAt = performance.now() + 40_000; performance.now() < giveUpAt; await sleep(10)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`This never came true: ${ask}`);
}
