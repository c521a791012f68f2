import type { ContestEvent, ContestView } from "../contest";
import type { SharedOptions } from "../engine";
import type { Rounds } from "../rounds";
import type { Difficulty } from "../../entries/entry";
import type { Puzzle, PuzzleView, SolveTried } from "../../letters/puzzle";

export interface HangmanOptions extends SharedOptions {
  readonly language: string;
  readonly maxWrongGuesses: number;
  readonly difficulty?: Difficulty;
  readonly length?: number;
  readonly evil?: boolean;
}

export interface HangmanState extends Rounds {
  readonly puzzle: Puzzle;
  readonly wrongGuesses: number;
  /** In an evil game, the answers of the earlier rounds. */
  readonly earlierAnswers?: readonly string[];
}

export interface HangmanView extends PuzzleView, ContestView {
  readonly wrongGuesses: number;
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
  readonly event: LetterGuessed | SolveTried | ContestEvent;
}
