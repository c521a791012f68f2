import type { Context, Step } from "../engine";
import { message } from "../../message";
import { type Refusal, refuse } from "../../refusal";
import {
  cellOf,
  EMPTY_GRID,
  emptyCells,
  makeBoard,
  markAt,
  markOf,
  place,
  squareOf,
  winningLine,
} from "./grid";
import type { Grid, TicTacToe, TicTacToeOptions, TicTacToeView } from "./types";

export function configure(chosen: Partial<TicTacToeOptions>): TicTacToeOptions {
  return { difficulty: "unbeatable", first: "x", opponents: ["computer"], ...chosen };
}

export function start(_entries: unknown, { options, random }: Context<TicTacToe>): Step<TicTacToe> {
  const turn = options.first === "random" ? random(2) : Number(options.first === "o");
  return { state: EMPTY_GRID, events: [], turn };
}

export function play(
  grid: Grid,
  seat: number,
  { row, column }: TicTacToe["move"],
): Step<TicTacToe> | Refusal {
  if (Math.min(row, column) < 1 || Math.max(row, column) > 3) {
    return refuse("off-the-board", message("tic-tac-toe.off-the-board"));
  }
  const cell = cellOf({ row, column });
  if (markAt(grid, cell)) {
    return refuse("cell-taken", message("tic-tac-toe.square-taken", { row, column }));
  }

  const state = place(grid, cell, seat);
  const events = [{ type: "marked", seat, mark: markOf(seat), row, column } as const];
  if (winningLine(state)) return { state, events, leaders: [seat] };
  if (emptyCells(state).length === 0) return { state, events, leaders: [0, 1] };
  return { state, events, turn: 1 - seat };
}

export function view(grid: Grid): TicTacToeView {
  return { board: makeBoard(grid), winningLine: winningLine(grid)?.map(squareOf) ?? null };
}
