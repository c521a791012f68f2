import type { Statement } from "../driver";
import type { Write } from "./commit-alone";

/** One statement of one write. */
export interface Step {
  readonly write: Write;
  readonly statement: Statement;
}

/**
 * Deals the statements of several writes into rounds, each as early as it can go: after the one
 * before it in its write, and after every earlier one with its lock. So no two in a round share a
 * row, and the rounds store just what the writes would, one after another.
 */
export function inRounds(writes: readonly Write[]): Step[][] {
  const rounds: Step[][] = [];
  const freeFrom = new Map<Statement["lock"], number>();
  for (const write of writes) {
    let next = 0;
    for (const statement of write.statements) {
      const round = Math.max(next, freeFrom.get(statement.lock) ?? 0);
      (rounds[round] ??= []).push({ write, statement });
      next = round + 1;
      freeFrom.set(statement.lock, next);
    }
  }
  return rounds;
}
