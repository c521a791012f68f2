import type { Engine } from "../engine";
import { markOf } from "./grid";
import { configure, play, start, view } from "./rules";
import { advise, computerMove } from "./strategy";
import type { TicTacToe } from "./types";

export const ticTacToe: Engine<TicTacToe> = {
  name: "tic-tac-toe",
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
  markOf,
};
