import type { Scene } from "../engine";
import { withoutBidi } from "../../phrasing";
import { playerName } from "../names";
import { markOf } from "./grid";
import type { TicTacToe } from "./types";

export function who(seat: number, { seats }: Scene<TicTacToe>): string {
  return playerName(seats, seat, markOf(seat)) ?? markOf(seat);
}

export function narrate(
  { seat, row, column }: TicTacToe["event"],
  scene: Scene<TicTacToe>,
): string {
  return `${who(seat, scene)} takes row ${row}, column ${column}.`;
}

export function verdict(scene: Scene<TicTacToe>): string {
  const winner = scene.results.indexOf("won");
  if (winner < 0) return "The game is a draw.";
  return scene.seats[winner]?.isComputer
    ? `The computer (${markOf(winner)}) wins!`
    : `${who(winner, scene)} wins!`;
}

/** A seat's mark, after its player's name if it has one. `shorten` may cut the name. */
export function withMark(
  seat: number,
  { seats }: Scene<TicTacToe>,
  shorten = (name: string) => name,
): string {
  const name = withoutBidi(seats[seat]?.name ?? "");
  return name ? `${shorten(name)} (${markOf(seat)})` : markOf(seat);
}

export function text(scene: Scene<TicTacToe>): string[] {
  const { view, turn } = scene;
  const rows = view.board.map((row) =>
    row
      .map((mark) => ` ${mark?.toLowerCase() ?? " "} `)
      .join("|")
      .trimEnd(),
  );
  const grid = rows.flatMap((row, index) => (index === 0 ? [row] : ["-----------", row]));
  return turn === null ? grid : [...grid, "", `${withMark(turn, scene)} to move.`];
}
