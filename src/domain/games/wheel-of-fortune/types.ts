import type { Refusal } from "../../refusal";
import type { Context, Opponent, SharedOptions, Step } from "../engine";
import type { Rounds, TurnPassed } from "../rounds";
import type { Puzzle, PuzzleView, SolveTried } from "../../letters/puzzle";

export type Wedge = number | "bankrupt" | "lose-a-turn";

export interface WheelOptions extends SharedOptions {
  readonly language: string;
  readonly wheel: readonly Wedge[];
  readonly opponents: readonly Opponent[];
  readonly rounds: number;
  readonly minimumPrize?: number;
  readonly bonusRound?: boolean;
  readonly bonusPrize?: number;
}

/** A spin that landed on money, so that a consonant is owed. */
export interface Spin {
  readonly wedge: number;
  readonly value: number;
}

export interface Bonus {
  /** The winner of the game, who plays the bonus round. */
  readonly seat: number;
  /** At solving. Null until the letters are picked. */
  readonly triesLeft: number | null;
}

export interface WheelState extends Rounds {
  readonly puzzle: Puzzle;
  readonly spin: Spin | null;
  readonly winnings: readonly number[];
  readonly banked: readonly number[];
  readonly bonus?: Bonus;
}

export interface WheelView extends PuzzleView {
  readonly board: readonly string[];
  readonly hasHiddenConsonants: boolean;
  readonly hasHiddenVowels: boolean;
  readonly vowels: readonly string[];
  readonly vowelPrice: number;
  readonly spin: Spin | null;
  readonly winnings: readonly number[];
  readonly banked: readonly number[];
  readonly round: number;
  readonly roundsWon: readonly number[];
  readonly bonus: boolean;
  readonly triesLeft: number | null;
}

export type WheelMove =
  | { readonly action: "pick"; readonly letters: string | readonly string[] }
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
  readonly bonus?: true;
}

export interface RoundEnded {
  readonly type: "round-ended";
  readonly round: number;
  readonly seat: number | null;
  readonly answer: string;
  readonly banked: readonly number[];
  readonly bonus?: true;
}

export interface LettersPicked {
  readonly type: "letters-picked";
  readonly seat: number;
  readonly letters: readonly string[];
  readonly positions: readonly number[];
  readonly pattern: string;
  readonly board: readonly string[];
}

export type WheelEvent =
  LetterCalled | LettersPicked | Spun | SolveTried | RoundStarted | RoundEnded | TurnPassed;

export interface WheelOfFortune {
  readonly options: WheelOptions;
  readonly state: WheelState;
  readonly view: WheelView;
  readonly move: WheelMove;
  readonly event: WheelEvent;
}

export type WheelContext = Context<WheelOfFortune>;
export type Outcome = Step<WheelOfFortune> | Refusal;
