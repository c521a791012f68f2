export type Queue = <Result>(key: string, task: () => Promise<Result>) => Promise<Result>;

/** Tasks with the same key run one at a time, in the order they came. */
export function createQueue(): Queue {
  const tails = new Map<string, Promise<void>>();
  return (key, task) => {
    const result = tails.get(key)?.then(task) ?? task();
    const leave = () => {
      if (tails.get(key) === tail) tails.delete(key);
    };
    const tail = result.then(leave, leave);
    tails.set(key, tail);
    return result;
  };
}

/** Waits for a key's turn in the queue, and keeps it until this attempt at a write is over. */
export type WaitTurn = (key: string) => Promise<void>;

export async function keepingTurns<Result>(
  queue: Queue,
  attempt: (waitTurn: WaitTurn) => Promise<Result>,
): Promise<Result> {
  const releases: (() => void)[] = [];
  const waitTurn: WaitTurn = (key) =>
    new Promise((begin) => {
      void queue(key, () => {
        begin();
        return new Promise<void>((release) => releases.push(release));
      });
    });
  try {
    return await attempt(waitTurn);
  } finally {
    for (const release of releases) release();
  }
}
