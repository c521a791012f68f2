import { setMaxListeners } from "node:events";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { HOUR_MS } from "../../domain/calendar";
import type { Logger } from "../../log";
import { purgeReceipts } from "../../storage/receipts";
import type { Chore, Parlor } from "./parlor";

export const PURGE_EVERY_MS = 10 * 60_000;
export const ERASE_EVERY_MS = 1000;
const CATCH_UP_EVERY_MS = 5000;
const RECEIPTS_KEPT_MS = 25 * HOUR_MS;

export function choresOf(parlor: Parlor, log: Logger): Chore[] {
  const { db, now, watchers, features } = parlor;
  return [
    {
      name: "catch up with other processes",
      everyMs: CATCH_UP_EVERY_MS,
      run: () => watchers.catchUp().then(() => false),
    },
    {
      name: "purge receipts",
      everyMs: PURGE_EVERY_MS,
      run: () => purgeReceipts(db, now() - RECEIPTS_KEPT_MS),
    },
    ...features.flatMap(({ chores }) => chores?.(parlor, log) ?? []),
  ];
}

/** Keeps doing every chore. The function returned stops that. */
export function startChores(chores: readonly Chore[], log: Logger): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  // Each chore adds a listener, and Node would warn of a leak at that many.
  setMaxListeners(chores.length, signal);

  async function repeat({ name, everyMs, run }: Chore): Promise<void> {
    let isFailing = false;
    while (!signal.aborted) {
      try {
        while ((await run()) && !signal.aborted) await nextTurn();
        isFailing = false;
      } catch (error) {
        // An outage is reported once, not at every try.
        if (!isFailing) log.error({ chore: name, err: error }, "a chore failed");
        isFailing = true;
      }
      await sleep(everyMs, undefined, { signal }).catch(() => undefined);
    }
  }

  const running = Promise.all(chores.map(repeat));
  return async () => {
    stopping.abort();
    await running;
  };
}
