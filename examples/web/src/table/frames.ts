import type { Game } from "../api/types";
import { ticTacToeFrames } from "../games/tic-tac-toe/frames";
import { wheelFrames } from "../games/wheel/frames";

/** A game as it stood part of the way through a change, and how long to show it. */
export interface Frame {
  game: Game;
  ms: number;
}

/** A reply holds a move and every computer's answer to it. Its events give the steps between. */
export function framesBetween(before: Game, after: Game): Frame[] {
  if (before.game === "wheel-of-fortune" && after.game === before.game) {
    return wheelFrames(before, after);
  }
  if (before.game === "tic-tac-toe" && after.game === before.game) {
    return ticTacToeFrames(before, after);
  }
  return [];
}
