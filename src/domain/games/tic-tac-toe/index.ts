import type { Engine } from "../engine";
import { markOf } from "./grid";
import { picture } from "./picture";
import { configure, play, start, view } from "./rules";
import { advise, computerMove } from "./strategy";
import { narrate, text, verdict, who } from "./text";
import type { TicTacToe } from "./types";

export const ticTacToe: Engine<TicTacToe> = {
  name: "tic-tac-toe",
  title: "Tic-tac-toe",
  rules:
    "X and O take turns to mark a square, named by its row and column from 1 to 3. " +
    "Three in a row, across, down or diagonally, wins. The first seat is X.",
  actions: ["move"],
  configure,
  strangersDefaults: { first: "random" },
  rematchOptions: (options) => ({ ...options, first: "random" }),
  start,
  play,
  view,
  // A ranked game is against the unbeatable computer, where a draw is the best there is.
  points: (scene, seat) => (scene.results[seat] === "drawn" ? 1 : 0),
  advise,
  computerMove,
  seatName: markOf,
  who,
  narrate,
  verdict,
  text,
  picture,
};
