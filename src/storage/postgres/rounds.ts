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
 * Deals the steps into rounds, each as early as it can go: after the one before it in its write, and
 * after every earlier one with its lock. So no two in a round share a row, and the rounds store just
 * what the writes would, one after another.
 */
export function inRounds(steps: readonly Step[]): Step[][] {
  const rounds: Step[][] = [];
  const freeFrom = new Map<Write | Statement["lock"], number>();
  for (const step of steps) {
    const { write, statement } = step;
    const round = Math.max(freeFrom.get(write) ?? 0, freeFrom.get(statement.lock) ?? 0);
    (rounds[round] ??= []).push(step);
    freeFrom.set(write, round + 1).set(statement.lock, round + 1);
  }
  return rounds;
}
