/**
 * A long, pure computation. It yields at least every few milliseconds, so that whoever runs it can
 * let other requests through.
 */
export type Work<Result> = Generator<void, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Work that is already done. */
export function* done<Result>(result: Result): Work<Result> {
  yield;
  return result;
}

/** Work that is done once, however many ask for it at a time: each of them moves it on. */
export function shared<Result>(work: Work<Result>): () => Work<Result> {
  let ending: { result: Result } | { error: unknown } | undefined;
  return function* () {
    while (!ending) {
      try {
        const step = work.next();
        if (step.done) ending = { result: step.value };
      } catch (error) {
        ending = { error };
      }
      yield;
    }
    if ("error" in ending) throw ending.error;
    return ending.result;
  };
}

const ITEMS_A_STEP = 256;

/** `forEach` for long arrays. */
export function* visit<Item>(items: readonly Item[], action: (item: Item) => void): Work<void> {
  let visited = 0;
  for (const item of items) {
    action(item);
    if (++visited % ITEMS_A_STEP === 0) yield;
  }
}

/** `filter` for long arrays. */
export function* select<Item>(items: readonly Item[], test: (item: Item) => boolean): Work<Item[]> {
  const selected: Item[] = [];
  yield* visit(items, (item) => {
    if (test(item)) selected.push(item);
  });
  return selected;
}

export function isWork<Result extends object>(value: Result | Work<Result>): value is Work<Result> {
  return Symbol.iterator in value;
}
