import { readFile } from "node:fs/promises";
import { isRefusal } from "../domain/refusal";
import { english, inWords } from "../wording/say";
import type { WordPool } from "../domain/entries/lexicon";
import { decryptWords, isEncrypted } from "./encryption";
import { entriesIn, importList } from "./import";

export interface HostWords {
  readonly entries: WordPool;
  /** What the host should know about the reading. It quotes no entry, so it is safe to log. */
  readonly notes: {
    readonly skippedLines: readonly number[];
    readonly duplicates: number;
    readonly warnings: number;
  };
}

/** Reads the host's own secret words, plain or encrypted. Throws with a message for the host. */
export async function readHostWords(path: string, key: string | null): Promise<HostWords> {
  const imported = await importList(unlock(await readFile(path), key), {});
  if (isRefusal(imported)) throw new Error(inWords(imported.detail, english));
  const { batches, skipped, duplicates, warnings } = imported;
  return {
    entries: batches.flatMap(entriesIn),
    notes: { skippedLines: skipped.map(({ line }) => line), duplicates, warnings: warnings.length },
  };
}

function unlock(file: Buffer, key: string | null): Buffer {
  if (!isEncrypted(file)) return file;
  if (key === null) throw new Error("The file is encrypted, and PARLOR_WORDS_KEY is not set.");
  return decryptWords(file, key);
}
