import type { Opponent, SharedOptions } from "../engine";

export type Mark = "X" | "O";

/** Nine characters, row by row: `X`, `O` or `.`. */
export type Grid = string;

/** Rows and columns count from 1. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export interface TicTacToeOptions extends SharedOptions {
  readonly difficulty: "easy" | "medium" | "unbeatable";
  readonly first: "x" | "o" | "random";
  readonly opponents: readonly Opponent[];
}

export interface TicTacToeView {
  readonly board: readonly (readonly (Mark | null)[])[];
  readonly winningLine: readonly Square[] | null;
}

export interface TicTacToe {
  readonly options: TicTacToeOptions;
  readonly state: Grid;
  readonly view: TicTacToeView;
  readonly move: { readonly action: "move" } & Square;
  readonly event: { readonly type: "marked"; readonly seat: number; readonly mark: Mark } & Square;
}
