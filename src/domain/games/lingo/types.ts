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
  readonly category: string | null;
  readonly clue: string | null;
  /** Outside English, a guess must be in the dictionary only if the answer is a built-in word. */
  readonly isBuiltIn: boolean;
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
