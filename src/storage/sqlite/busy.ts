import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../errors";
import { codeOf, DatabaseUnavailable } from "../driver";

const BUSY = /^SQLITE_(BUSY|LOCKED|PROTOCOL)/;
const OUT_OF_SERVICE = /^SQLITE_(FULL|IOERR|CANTOPEN|READONLY|NOMEM|NOTADB|CORRUPT|PERM)/;

export const BUSY_WAIT_MS = 2000;

export function isBusy(error: unknown): boolean {
  return BUSY.test(codeOf(error));
}

/** A pause that grows with the time already waited, and differs between processes. */
export function pauseMs(waitedMs: number): number {
  return 1 + Math.random() * Math.min(25, 1 + waitedMs / 10);
}

export function asStorageError(error: unknown): unknown {
  const isOutage = isBusy(error) || OUT_OF_SERVICE.test(codeOf(error));
  return isOutage ? new DatabaseUnavailable(messageOf(error)) : error;
}

/** Tries again while another process holds the database, without blocking the event loop. */
export async function whenFree<Result>(
  attempt: () => Result,
  waitMs = BUSY_WAIT_MS,
): Promise<Result> {
  let firstRefusal: number | undefined;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const waited = performance.now() - (firstRefusal ??= performance.now());
      if (!isBusy(error) || waited >= waitMs) throw asStorageError(error);
      await sleep(pauseMs(waited));
    }
  }
}
