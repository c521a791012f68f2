/** A full cohort starts at once, so that a burst meets the rate limit and is not queued before it. */
export const TASKS_A_COHORT = 128;

/**
 * Starts the requests of one turn of the event loop together, in the order they came. They then go
 * through each step side by side, while its code is in the processor's cache, which saves about a
 * third of a move. The first of a turn starts at once, since it may be the only one.
 */
export function createCohorts(): (task: () => void) => void {
  let waiting: (() => void)[] | null = null;

  function startWaiting(): void {
    for (const task of waiting?.splice(0) ?? []) task();
  }

  function endTurn(): void {
    startWaiting();
    waiting = null;
  }

  return (task) => {
    if (!waiting) {
      waiting = [];
      setImmediate(endTurn);
      task();
    } else if (waiting.push(task) === TASKS_A_COHORT) {
      startWaiting();
    }
  };
}
