import type { Piscina } from "piscina";
import type { RatedEntry } from "../../domain/entries/entry";
import { message } from "../../domain/message";
import { refuse, type Refusal } from "../../domain/refusal";
import { isZip, unpackedSize } from "./formats/zip";
import { MAX_READING_MB, MAX_READING_SECONDS } from "./limits";
import type { ImportOptions } from "./options";
import type { ReadRoster } from "./roster/read";
import type { ImportedList, Task } from "./worker";

export { MAX_LIST_BYTES, MAX_LIST_ENTRIES } from "./limits";
export type { ImportedList, ImportOptions };

const TOO_SLOW = refuse("too-large", message("import.too-slow", { seconds: MAX_READING_SECONDS }));
const OUT_OF_MEMORY = refuse("too-large", message("import.out-of-memory"));

// A workbook's XML is about this many times as long as the same cells in plain text.
const XML_BYTES_A_BYTE = 8;

let pool: Piscina<Task, unknown> | undefined;

function startPool() {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most runs never need it
  const library = require("piscina") as typeof import("piscina");
  const filename = require.resolve("./worker");
  return new library.Piscina<Task, unknown>({
    filename,
    // The export that a new thread loads.
    name: "list",
    // Run from the source, the thread needs a loader of its own.
    execArgv: filename.endsWith(".ts") ? ["--require", require.resolve("tsx/cjs")] : [],
    minThreads: 0,
    // One for small files and one for large ones: see services/core/uploads.ts.
    maxThreads: 2,
    idleTimeout: 10_000,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: MAX_READING_MB, maxYoungGenerationSizeMb: 16 },
  });
}

export function importList(bytes: Buffer, options: ImportOptions, signal?: AbortSignal) {
  return inThread<ImportedList>("list", { bytes, options }, signal);
}

export function importRoster(bytes: Buffer, options: ImportOptions, signal?: AbortSignal) {
  return inThread<ReadRoster>("roster", { bytes, options }, signal);
}

/** How much there is to read in a file, as bytes of plain text. A small archive may hold a lot. */
export function weightOf(bytes: Buffer): number {
  try {
    return isZip(bytes) ? unpackedSize(bytes) / XML_BYTES_A_BYTE : bytes.length;
  } catch {
    // It is damaged, and will be refused at once.
    return 0;
  }
}

/**
 * Runs an export of worker.ts in a thread, with limits on memory and time. The time runs from the
 * call, so callers take turns. Rejects if `signal` is aborted.
 */
async function inThread<Result>(
  name: string,
  task: Task,
  signal?: AbortSignal,
): Promise<Result | Refusal> {
  const timeUp = AbortSignal.timeout(MAX_READING_SECONDS * 1000);
  const stop = signal ? AbortSignal.any([timeUp, signal]) : timeUp;
  try {
    return (await (pool ??= startPool()).run(task, { name, signal: stop })) as Result | Refusal;
  } catch (error) {
    if (timeUp.aborted) return TOO_SLOW;
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return OUT_OF_MEMORY;
  }
}

export function entriesIn(batch: string): RatedEntry[] {
  return JSON.parse(batch) as RatedEntry[];
}
