import { setImmediate as nextTurn } from "node:timers/promises";
import type { Work } from "../../domain/work";

const SLICE_MS = 8;

/** Runs long work in slices, and gives the event loop a turn between them. */
export async function pace<Result>(work: Work<Result>): Promise<Result> {
  let sliceStart = performance.now();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart >= SLICE_MS) {
      await nextTurn();
      sliceStart = performance.now();
    }
  }
}
