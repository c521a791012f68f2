import { message } from "../../domain/message";
import { type Refusal, refuse } from "../../domain/refusal";
import { type ImportOptions, weightOf } from "../../words/import";
import { createFairQueue } from "./fair-queue";
import type { Player } from "./parlor";

/** As bytes of plain text. A class's words or names are far below it. */
export const SMALL_UPLOAD = 256 * 1024;
const SENDER_GONE = refuse("invalid-request", message("list.connection-closed"));

export interface SentFile extends ImportOptions {
  readonly bytes: Buffer;
  /** Aborted when the sender has gone. */
  readonly signal: AbortSignal;
}

// A process has two threads that read files, so a small file never waits for a large one.
const [small, large] = [createFairQueue(), createFairQueue()];

/** Runs `task` when it is the file's turn to be read. */
export async function inTurn<Result>(
  sender: Pick<Player, "id">,
  { bytes, signal }: SentFile,
  task: () => Promise<Result>,
): Promise<Result | Refusal> {
  const size = weightOf(bytes);
  try {
    return await (size <= SMALL_UPLOAD ? small : large)({ ownerId: sender.id, size, signal }, task);
  } catch (error) {
    if (signal.aborted) return SENDER_GONE;
    throw error;
  }
}
