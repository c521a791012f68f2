import { markOf } from "../../../domain/games/tic-tac-toe/grid";
import type { TicTacToe } from "../../../domain/games/tic-tac-toe/types";
import { whoIs } from "../../../domain/games/who";
import { message } from "../../../domain/message";
import type { GameWording } from "../wording";
import { nameWithMark, picture } from "./picture";

export const ticTacToe: GameWording<TicTacToe> = {
  rules: message("tic-tac-toe.rules"),

  narrate: ({ seat, row, column }, scene) => [
    message("tic-tac-toe.marked", { name: whoIs(seat, scene, markOf).name, row, column }),
  ],

  verdict(scene) {
    const winner = scene.results.indexOf("won");
    if (winner < 0) return message("game.draw");
    return scene.seats[winner]?.isComputer
      ? message("tic-tac-toe.computer-wins", { mark: markOf(winner) })
      : message("tic-tac-toe.wins", whoIs(winner, scene, markOf));
  },

  text(scene, say) {
    const { view, turn } = scene;
    const rows = view.board.map((row) =>
      row
        .map((mark) => ` ${mark?.toLowerCase() ?? " "} `)
        .join("|")
        .trimEnd(),
    );
    const grid = rows.flatMap((row, index) => (index === 0 ? [row] : ["-----------", row]));
    if (turn === null) return grid;
    return [...grid, "", say("tic-tac-toe.to-move", { name: nameWithMark(turn, scene) })];
  },

  picture,
};
