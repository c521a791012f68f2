import type { ContestEvent, ContestView } from "../contest";
import type { SharedOptions } from "../engine";
import type { Rounds } from "../rounds";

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

export interface Guess extends MarkedWord {
  /** What everyone is shown in place of an offensive word. */
  readonly masked?: string;
}

export interface LingoState extends Rounds {
  readonly answer: string;
  readonly category: string | null;
  readonly clue: string | null;
  /** Outside English, a guess must be in the dictionary only if the answer is a built-in word. */
  readonly isBuiltIn: boolean;
  readonly guesses: readonly Guess[];
  /** Set once the round's opener has lost the turn, and the others may steal the word. */
  readonly steal: Steal | null;
}

export interface Steal {
  /** The seat that opened the round. */
  readonly from: number;
  /** The positions whose letters were given away. */
  readonly given: readonly number[];
}

export interface LingoView extends ContestView {
  readonly guesses: readonly MarkedWord[];
  readonly steal: boolean;
}

export interface WordGuessed extends MarkedWord {
  readonly type: "word-guessed";
  readonly seat: number;
  readonly steal?: true;
}

export interface StealOffered {
  readonly type: "steal-offered";
  readonly seat: number;
  /** Of the letter that was given away, if one was. */
  readonly position: number | null;
  readonly pattern: string;
}

export interface Lingo {
  readonly options: LingoOptions;
  readonly state: LingoState;
  readonly view: LingoView;
  readonly move: { readonly action: "guess"; readonly word: string };
  readonly event: WordGuessed | StealOffered | ContestEvent;
}
