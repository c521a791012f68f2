import type { Work } from "../../../src/domain/work";

export interface Stopwatch {
  readonly run: <Result>(work: Work<Result>) => Result;
  /** One line, or none if nothing was timed. */
  readonly summary: () => string[];
}

export function stopwatch(): Stopwatch {
  const times: number[] = [];
  let longestStretch = 0;
  return {
    run(work) {
      const start = performance.now();
      for (let last = start; ;) {
        const step = work.next();
        const now = performance.now();
        longestStretch = Math.max(longestStretch, now - last);
        last = now;
        if (step.done) {
          times.push(now - start);
          return step.value;
        }
      }
    },
    summary() {
      if (times.length === 0) return [];
      const sorted = Float64Array.from(times).sort();
      const ms = (time = NaN) => `${time.toFixed(2)} ms`;
      const at = (share: number) => ms(sorted[Math.floor((sorted.length - 1) * share)]);
      return [
        `${times.length} timed: median ${at(0.5)}, p99 ${at(0.99)}, slowest ${at(1)}, longest stretch ${ms(longestStretch)}`,
      ];
    },
  };
}
