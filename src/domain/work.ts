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
