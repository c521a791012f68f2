import { respell } from "../letters/stored-spellings";
import { select, type Work } from "../work";
import type { Entry } from "./entry";
import type { WordPool } from "./lexicon";

/** The answers that a series has had since its words were last used up, as fingerprints, oldest first. */
export type Used = readonly number[];

export const MAX_USED = 1000;

/** 32 bits of FNV-1a. If two answers share one, the second is only drawn later than it could be. */
export function fingerprintOf(answer: string, language: string): number {
  let hash = 0x811c9dc5;
  for (const character of respell(answer, language)) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }
  return hash >>> 0;
}

/** An answer is repeated only after all have been used, so a repeat starts the record afresh. */
export function withAnswer(used: Used, answer: string, language: string): Used {
  const fingerprint = fingerprintOf(answer, language);
  return used.includes(fingerprint) ? [fingerprint] : [...used, fingerprint].slice(-MAX_USED);
}

export function unusedTest(used: Used, language: string): (entry: Entry) => boolean {
  const fingerprints = new Set(used);
  return ({ answer }) => used.length === 0 || !fingerprints.has(fingerprintOf(answer, language));
}

/** The entries that may come next: the unused ones, else all but the latest, else all. */
export function* dueIn(pool: WordPool, used: Used, language: string): Work<WordPool> {
  if (used.length === 0) return pool;
  for (const avoided of [used, used.slice(-1)]) {
    const due = yield* select(pool, unusedTest(avoided, language));
    if (due.length > 0) return due;
  }
  return pool;
}
