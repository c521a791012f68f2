import type { Scene } from "../engine";
import { markOf } from "./grid";
import type { TicTacToe } from "./types";

export function narrate({ mark, row, column }: TicTacToe["event"]): string {
  return `${mark} takes row ${row}, column ${column}.`;
}

export function verdict({ results, seats }: Scene<TicTacToe>): string {
  const winner = results.indexOf("won");
  if (winner < 0) return "The game is a draw.";
  const mark = markOf(winner);
  return seats[winner]?.isComputer ? `The computer (${mark}) wins!` : `${mark} wins!`;
}

export function text({ view, turn }: Scene<TicTacToe>): string[] {
  const rows = view.board.map((row) =>
    row
      .map((mark) => ` ${mark?.toLowerCase() ?? " "} `)
      .join("|")
      .trimEnd(),
  );
  const grid = rows.flatMap((row, index) => (index === 0 ? [row] : ["-----------", row]));
  return turn === null ? grid : [...grid, "", `${markOf(turn)} to move.`];
}
