import type { Advice, Scene } from "../engine";
import { message } from "../../message";
import { itemAt, pick, type Random } from "../../random";
import type { Lexicon } from "../../entries/lexicon";
import { done, type Work } from "../../work";
import { emptyCells, parseBoard, place, squareOf, winningLine } from "./grid";
import type { Grid, TicTacToe } from "./types";

interface BestPlay {
  /** Above 0 is a win and below 0 a loss; the sooner it comes, the further from 0. */
  readonly value: number;
  readonly cells: readonly number[];
}

// Bounded by the game itself: a few thousand positions for each seat.
const solved = new Map<string, BestPlay>();

export function bestPlay(grid: Grid, seat: number): BestPlay {
  const position = `${grid}${seat}`;
  const known = solved.get(position);
  if (known) return known;

  const cells = emptyCells(grid);
  const values = cells.map((cell) => {
    const next = place(grid, cell, seat);
    if (winningLine(next)) return cells.length;
    return cells.length === 1 ? 0 : 0 - bestPlay(next, 1 - seat).value;
  });
  const value = Math.max(...values);
  const best = { value, cells: cells.filter((_, index) => values[index] === value) };
  solved.set(position, best);
  return best;
}

function winningCells(grid: Grid, seat: number): number[] {
  return emptyCells(grid).filter((cell) => winningLine(place(grid, cell, seat)));
}

const CHOICES = {
  easy: emptyCells,
  medium: (grid: Grid, seat: number) =>
    [winningCells(grid, seat), winningCells(grid, 1 - seat)].find((cells) => cells.length > 0) ??
    emptyCells(grid),
  unbeatable: (grid: Grid, seat: number) => bestPlay(grid, seat).cells,
};

export function computerMove(
  { view, options }: Scene<TicTacToe>,
  seat: number,
  _lexicon: Lexicon,
  random: Random,
): Work<TicTacToe["move"]> {
  const cell = pick(CHOICES[options.difficulty](parseBoard(view.board), seat), random);
  return done({ action: "move", ...squareOf(cell) });
}

export function advise({ view }: Scene<TicTacToe>, seat: number): Work<Advice<TicTacToe>> {
  const grid = parseBoard(view.board);
  const { value, cells } = bestPlay(grid, seat);
  const cell = itemAt(cells, 0);
  const { row, column } = squareOf(cell);
  const reason = message(purposeOf(grid, cell, seat, value), { row, column });
  return done({ move: { action: "move", row, column }, reason });
}

function purposeOf(grid: Grid, cell: number, seat: number, value: number) {
  if (winningCells(grid, seat).includes(cell)) return "hint.square-wins";
  if (value > 0) return "hint.square-leads-to-win";
  if (value < 0) return "hint.square-holds-out";
  return winningCells(grid, 1 - seat).includes(cell)
    ? "hint.square-blocks"
    : "hint.square-keeps-draw";
}
