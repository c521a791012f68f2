import type { TicTacToe } from "../../api/types";
import type { GameParts } from "../parts";
import { TicTacToeBoard } from "./board";
import { TicTacToeOptions } from "./options";
import { ticTacToeFrames } from "./frames";
import { Mark } from "./mark";

const MARKS: ("X" | "O" | null)[] = ["X", null, "O", "O", "X", null, null, "O", "X"];

export const ticTacToe: GameParts<TicTacToe> = {
  pitch: "lobby.three-in-a-row",
  Options: TicTacToeOptions,
  Board: TicTacToeBoard,
  Emblem: () => (
    <div class="grid">
      {MARKS.map((mark) => (
        <span class="square">{mark && <Mark mark={mark} />}</span>
      ))}
    </div>
  ),
  fixedSeats: 2,
  framesBetween: ticTacToeFrames,
  holdingOf: (_, seat) => <b>{seat === 0 ? "X" : "O"}</b>,
};
