export interface Job {
  readonly ownerId: string;
  /** How much work it is, in any unit. */
  readonly size: number;
  readonly signal: AbortSignal;
}

/** Rejects with the signal's reason, and never runs the task, if that is aborted while it waits. */
export type FairQueue = <Result>(job: Job, task: () => Promise<Result>) => Promise<Result>;

/**
 * Runs one task at a time, in the order in which they would end if all owners were served at once.
 * So a small task goes ahead of large ones, and nobody waits for another's whole backlog.
 */
export function createFairQueue(): FairQueue {
  const waiting = new Set<{ ownerId: string; size: number; end: number; start: () => void }>();
  /** How much work an owner would have had done by now, if they had always had a task waiting. */
  let served = 0;
  let isBusy = false;

  function startNext(): void {
    const [next] = [...waiting].sort((one, other) => one.end - other.end);
    isBusy = next !== undefined;
    if (!next) return;
    served += next.size / new Set([...waiting].map(({ ownerId }) => ownerId)).size;
    waiting.delete(next);
    next.start();
  }

  return async ({ ownerId, size, signal }, task) => {
    signal.throwIfAborted();
    const own = [...waiting].filter((other) => other.ownerId === ownerId);
    const end = Math.max(served, ...own.map((other) => other.end)) + size;
    await new Promise<void>((start, drop) => {
      const place = { ownerId, size, end, start };
      waiting.add(place);
      signal.addEventListener("abort", () => waiting.delete(place) && drop(signal.reason as Error));
      if (!isBusy) startNext();
    });
    try {
      return await task();
    } finally {
      startNext();
    }
  };
}
