import type { Piscina } from "piscina";
import type { RatedEntry } from "../../domain/entries/entry";
import { message } from "../../domain/message";
import { refuse, type Refusal } from "../../domain/refusal";
import { MAX_READING_MB, MAX_READING_SECONDS } from "./limits";
import type { ImportOptions } from "./options";
import type { ImportedList, Task } from "./worker";

export { MAX_LIST_BYTES, MAX_LIST_ENTRIES } from "./limits";
export type { ImportedList, ImportOptions };

const TOO_SLOW = refuse("too-large", message("import.too-slow", { seconds: MAX_READING_SECONDS }));
const OUT_OF_MEMORY = refuse("too-large", message("import.out-of-memory"));

let pool: Piscina<Task, ImportedList | Refusal> | undefined;

function startPool() {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most runs never need it
  const library = require("piscina") as typeof import("piscina");
  const filename = require.resolve("./worker");
  return new library.Piscina<Task, ImportedList | Refusal>({
    filename,
    // Run from the source, the thread needs a loader of its own.
    execArgv: filename.endsWith(".ts") ? ["--require", require.resolve("tsx/cjs")] : [],
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 10_000,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: MAX_READING_MB, maxYoungGenerationSizeMb: 16 },
  });
}

/**
 * Reads a list in a thread of its own, with limits on memory and time. The time runs from the
 * call, so callers take turns. Rejects if `signal` is aborted.
 */
export async function importList(bytes: Buffer, options: ImportOptions, signal?: AbortSignal) {
  const timeUp = AbortSignal.timeout(MAX_READING_SECONDS * 1000);
  const stop = signal ? AbortSignal.any([timeUp, signal]) : timeUp;
  try {
    return await (pool ??= startPool()).run({ bytes, options }, { signal: stop });
  } catch (error) {
    if (timeUp.aborted) return TOO_SLOW;
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return OUT_OF_MEMORY;
  }
}

export function entriesIn(batch: string): RatedEntry[] {
  return JSON.parse(batch) as RatedEntry[];
}
