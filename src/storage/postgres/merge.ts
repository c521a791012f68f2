import { LRUCache } from "lru-cache";
import type { Statement } from "../driver";
import type { Step } from "./stages";

// Sending a query costs both sides more than changing a row does. So the steps of a stage that have
// the same SQL go as one query, in few sizes, since each connection keeps every shape prepared.
const SIZES = [16, 8, 4, 2, 1];

/** A query whose one row has, for each step, `t` if it changed a row and `f` if not. */
export interface Merged extends Statement {
  readonly steps: readonly Step[];
}

// Each copy keeps the plan and the parameter types that the statement has by itself.
function repeat(sql: string, size: number): string {
  const names = Array.from({ length: size }, (_, index) => `step_${index}`);
  return `WITH ${names.map((name) => `${name} AS (${sql} RETURNING 1)`).join(", ")}
          SELECT concat(${names.map((name) => `EXISTS (TABLE ${name})`).join(", ")}) AS changed`;
}

const shapes = new LRUCache<string, { size: number; sql: string }[]>({
  max: 100,
  memoMethod: (sql) => SIZES.map((size) => ({ size, sql: repeat(sql, size) })),
});

export function merge(stage: readonly Step[]): Merged[] {
  const bySql = new Map<string, Step[]>();
  for (const step of stage) {
    const alike = bySql.get(step.statement.sql) ?? [];
    alike.push(step);
    bySql.set(step.statement.sql, alike);
  }

  const queries: Merged[] = [];
  for (const [single, alike] of bySql) {
    for (const { size, sql } of shapes.memo(single)) {
      while (alike.length >= size) {
        const steps = alike.splice(0, size);
        queries.push({ sql, params: steps.flatMap(({ statement }) => statement.params), steps });
      }
    }
  }
  return queries;
}
