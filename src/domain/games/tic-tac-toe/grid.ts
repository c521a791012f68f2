import type { Grid, Mark, Square, TicTacToeView } from "./types";

const EMPTY = ".";
export const EMPTY_GRID: Grid = EMPTY.repeat(9);

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const ROWS = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
] as const;
const LINES = [...ROWS, [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]] as const;

export function markOf(seat: number): Mark {
  return seat === 0 ? "X" : "O";
}

export function cellOf({ row, column }: Square): number {
  return (row - 1) * 3 + column - 1;
}

export function squareOf(cell: number): Square {
  return { row: Math.floor(cell / 3) + 1, column: (cell % 3) + 1 };
}

export function markAt(grid: Grid, cell: number): Mark | null {
  const mark = grid[cell];
  return mark === "X" || mark === "O" ? mark : null;
}

export function emptyCells(grid: Grid): number[] {
  return CELLS.filter((cell) => grid[cell] === EMPTY);
}

export function place(grid: Grid, cell: number, seat: number): Grid {
  return grid.slice(0, cell) + markOf(seat) + grid.slice(cell + 1);
}

export function winningLine(grid: Grid): readonly number[] | undefined {
  return LINES.find(([a, b, c]) => grid[a] !== EMPTY && grid[a] === grid[b] && grid[b] === grid[c]);
}

export function makeBoard(grid: Grid): TicTacToeView["board"] {
  return ROWS.map((row) => row.map((cell) => markAt(grid, cell)));
}

export function parseBoard(board: TicTacToeView["board"]): Grid {
  return board.map((row) => row.map((mark) => mark ?? EMPTY).join("")).join("");
}
