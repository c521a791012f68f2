import { readFile } from "node:fs/promises";
import type { WordPool } from "../domain/entries/lexicon";
import { ENGLISH } from "../domain/letters/language";
import { message } from "../domain/message";
import { isRefusal, refuse, type Refusal } from "../domain/refusal";
import { decryptWords, isEncrypted } from "./encryption";
import { entriesIn, importList } from "./import";

export interface HostWords {
  readonly entries: WordPool;
  /** The language that the entries look like, or null if they look like none. */
  readonly language: string | null;
}

interface HostFile extends HostWords {
  /** What the host should know about the reading. It quotes no entry, so it is safe to log. */
  readonly notes: {
    readonly skippedLines: readonly number[];
    readonly duplicates: number;
    readonly warnings: number;
  };
}

/** Reads the host's own secret words, plain or encrypted. */
export async function readHostWords(path: string, key: string | null): Promise<HostFile | Refusal> {
  const plain = unlock(await readFile(path), key);
  const imported = isRefusal(plain) ? plain : await importList(plain, {});
  if (isRefusal(imported)) return imported;
  const { batches, skipped, duplicates, warnings, doubts } = imported;
  const notEnglish = doubts.find(({ code }) => code === "language");
  return {
    entries: batches.flatMap(entriesIn),
    language: notEnglish ? (notEnglish.retry?.language ?? null) : ENGLISH,
    notes: { skippedLines: skipped.map(({ line }) => line), duplicates, warnings: warnings.length },
  };
}

function unlock(file: Buffer, key: string | null): Buffer | Refusal {
  if (!isEncrypted(file)) return file;
  if (key === null) return refuse("unreadable-list", message("encrypted.no-key"));
  return decryptWords(file, key);
}
