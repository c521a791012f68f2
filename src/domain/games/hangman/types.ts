import type { SharedOptions } from "../engine";
import type { Difficulty } from "../../entries/entry";
import type { Puzzle, PuzzleView, SolveTried } from "../../letters/puzzle";

export interface HangmanOptions extends SharedOptions {
  readonly language: string;
  readonly maxWrongGuesses: number;
  readonly difficulty?: Difficulty;
  readonly length?: number;
  readonly evil?: boolean;
}

export interface HangmanState {
  readonly puzzle: Puzzle;
  readonly wrongGuesses: number;
}

export interface HangmanView extends PuzzleView {
  readonly wrongGuesses: number;
  readonly guessesLeft: number;
}

export type HangmanMove =
  | { readonly action: "guess"; readonly letter: string }
  | { readonly action: "solve"; readonly answer: string };

export interface LetterGuessed {
  readonly type: "letter-guessed";
  readonly seat: number;
  readonly letter: string;
  readonly positions: readonly number[];
  readonly pattern: string;
}

export interface Hangman {
  readonly options: HangmanOptions;
  readonly state: HangmanState;
  readonly view: HangmanView;
  readonly move: HangmanMove;
  readonly event: LetterGuessed | SolveTried;
}
