import type { Statement } from "../driver";
import type { Write } from "./commit-alone";

/** One statement of one write. */
export interface Step {
  readonly write: Write;
  readonly statement: Statement;
}

export function stepsOf(writes: readonly Write[]): Step[] {
  return writes.flatMap((write) => write.statements.map((statement) => ({ write, statement })));
}

/**
 * Deals the steps into stages, each as early as it can go: after the one before it in its write, and
 * after every earlier one with its lock. So no two in a stage share a row, and the stages store just
 * what the writes would, one after another.
 */
export function inStages(steps: readonly Step[]): Step[][] {
  const stages: Step[][] = [];
  const freeFrom = new Map<Write | Statement["lock"], number>();
  for (const step of steps) {
    const { write, statement } = step;
    const stage = Math.max(freeFrom.get(write) ?? 0, freeFrom.get(statement.lock) ?? 0);
    (stages[stage] ??= []).push(step);
    freeFrom.set(write, stage + 1).set(statement.lock, stage + 1);
  }
  return stages;
}
