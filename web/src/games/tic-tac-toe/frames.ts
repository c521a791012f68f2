import type { TicTacToe } from "../../api/types";
import type { Frame } from "../../game-screen/play";
import { replaced } from "../../replaced";

const THINKING_MS = 450;

/** Shows a person's mark by itself, before the computer's answer. */
export function ticTacToeFrames(before: TicTacToe, after: TicTacToe): Frame[] {
  const marks = after.events.filter((event) => event.type === "marked");
  const [first, answer] = marks.filter(({ version }) => version > before.version);
  if (!first || !answer) return [];
  const board = before.state.board.map((cells, row) =>
    row === first.row - 1 ? replaced(cells, first.column - 1, first.mark) : cells,
  );
  const state = { ...before.state, board };
  return [{ game: { ...before, state, turn: answer.seat, events: [first] }, ms: THINKING_MS }];
}
