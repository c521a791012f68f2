import { respell } from "../letters/stored-spellings";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A word or phrase that can be a puzzle. Its answer is in upper case and in NFC. */
export interface Entry {
  readonly answer: string;
  readonly category: string | null;
  readonly clue: string | null;
  /** Whether it is one of the words that ship with Parlor. */
  readonly isBuiltIn?: boolean;
}

export interface RatedEntry extends Entry {
  readonly difficulty: Difficulty;
}

/** The entry as a game in this language plays it. */
export function respelled<Kind extends Entry>(entry: Kind, language: string): Kind {
  const answer = respell(entry.answer, language);
  return answer === entry.answer ? entry : { ...entry, answer };
}
