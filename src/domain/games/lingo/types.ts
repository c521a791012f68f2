import type { SharedOptions } from "../engine";

export type Mark = "correct" | "present" | "absent";

export interface LingoOptions extends SharedOptions {
  readonly language: string;
  readonly length: number;
  readonly maxGuesses: number;
  readonly firstLetter: boolean;
  readonly hardMode?: boolean;
  readonly anyLength?: boolean;
}

export interface MarkedWord {
  readonly word: string;
  readonly marks: readonly Mark[];
}

export interface LingoState {
  readonly answer: string;
  /** Games stored by 1.0.0 have neither a category nor a clue. */
  readonly category?: string | null;
  readonly clue?: string | null;
  /** Outside English, only a built-in answer makes guesses keep to the dictionary. */
  readonly isBuiltIn?: boolean;
  readonly guesses: readonly MarkedWord[];
}

export interface LingoView {
  readonly pattern: string;
  readonly guesses: readonly MarkedWord[];
  readonly guessesLeft: number;
  readonly category: string | null;
  readonly clue: string | null;
  readonly answer: string | null;
}

export interface Lingo {
  readonly options: LingoOptions;
  readonly state: LingoState;
  readonly view: LingoView;
  readonly move: { readonly action: "guess"; readonly word: string };
  readonly event: { readonly type: "word-guessed"; readonly seat: number } & MarkedWord;
}
