import type { Opponent, SharedOptions } from "../engine";
import type { Entry } from "../../entries/entry";
import type { Puzzle, PuzzleView, SolveTried } from "../../letters/puzzle";

export type Wedge = number | "bankrupt" | "lose-a-turn";

export interface WheelOptions extends SharedOptions {
  readonly language: string;
  readonly wheel: readonly Wedge[];
  readonly opponents: readonly Opponent[];
  readonly rounds: number;
}

/** A spin that landed on money, so that a consonant is owed. */
export interface Spin {
  readonly wedge: number;
  readonly value: number;
}

export interface WheelState {
  readonly puzzle: Puzzle;
  /** The puzzles of the rounds to come. */
  readonly upcoming: readonly Entry[];
  /** Counts from 1. */
  readonly round: number;
  readonly spin: Spin | null;
  readonly winnings: readonly number[];
  readonly banked: readonly number[];
  readonly roundsSolved: readonly number[];
}

export interface WheelView extends PuzzleView {
  readonly board: readonly string[];
  readonly hasHiddenConsonants: boolean;
  readonly hasHiddenVowels: boolean;
  readonly spin: Spin | null;
  readonly winnings: readonly number[];
  readonly banked: readonly number[];
  readonly round: number;
}

export type WheelMove =
  | { readonly action: "spin" }
  | { readonly action: "guess" | "buy-vowel"; readonly letter: string }
  | { readonly action: "solve"; readonly answer: string };

export interface LetterCalled {
  readonly type: "letter-guessed" | "vowel-bought";
  readonly seat: number;
  readonly letter: string;
  readonly positions: readonly number[];
  readonly pattern: string;
  readonly board: readonly string[];
  readonly winnings: number;
}

export interface Spun {
  readonly type: "spun";
  readonly seat: number;
  readonly wedge: number;
  readonly value: Wedge;
  readonly winnings: number;
}

export interface RoundStarted {
  readonly type: "round-started";
  readonly round: number;
  readonly pattern: string;
  readonly board: readonly string[];
  readonly category: string | null;
  readonly clue: string | null;
}

export interface RoundEnded {
  readonly type: "round-ended";
  readonly round: number;
  readonly seat: number | null;
  readonly answer: string;
  readonly banked: readonly number[];
}

export interface TurnPassed {
  readonly type: "turn-passed";
  readonly seat: number;
}

export type WheelEvent = LetterCalled | Spun | SolveTried | RoundStarted | RoundEnded | TurnPassed;

export interface WheelOfFortune {
  readonly options: WheelOptions;
  readonly state: WheelState;
  readonly view: WheelView;
  readonly move: WheelMove;
  readonly event: WheelEvent;
}
