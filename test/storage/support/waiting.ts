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
