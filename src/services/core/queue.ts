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
