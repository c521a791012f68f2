import type { Value } from "../driver";
import type { Step } from "./stages";

/**
 * Steps that add to the same row can't go side by side, so they become one, which adds their sum.
 * That is most of the work when one player's games end together, or a class finishes a puzzle.
 */
export function sumUp(steps: readonly Step[]): Step[] {
  const sums = new Map<string, Value[]>();
  return steps.flatMap((step) => {
    const { sql, params, amounts } = step.statement;
    if (!amounts) return step;
    const row = JSON.stringify(params.filter((_, at) => !amounts.includes(at))) + sql;
    const sum = sums.get(row);
    if (sum) {
      for (const at of amounts) sum[at] = Number(sum[at]) + Number(params[at]);
      return [];
    }
    const first = [...params];
    sums.set(row, first);
    return { ...step, statement: { ...step.statement, params: first } };
  });
}
