import type { Game } from "../api/types";
import type { Player } from "../browser/session";
import { ticTacToeFrames } from "../games/tic-tac-toe/frames";
import { wheelFrames } from "../games/wheel/frames";
import { isOnTurn } from "./seating";

// Enough for one spin of one's own.
const MOST_MS_ON_THE_CLOCK = 4000;

/** A game as it stood part of the way through a change, and how long to show it. */
export interface Frame {
  game: Game;
  ms: number;
}

/** A reply holds a move and every computer's answer to it. Its events give the steps between. */
function framesBetween(before: Game, after: Game): Frame[] {
  if (before.game === "wheel-of-fortune" && after.game === before.game) {
    return wheelFrames(before, after);
  }
  if (before.game === "tic-tac-toe" && after.game === before.game) {
    return ticTacToeFrames(before, after);
  }
  return [];
}

/** The steps worth watching: none of moves that were missed, and none that would eat a player's time. */
export function framesToShow(before: Game, after: Game, player: Player | null): Frame[] {
  if (after.version > before.version + 1) return [];
  const frames = framesBetween(before, after);
  const total = frames.reduce((sum, { ms }) => sum + ms, 0);
  const isOnTheClock = after.deadline !== null && isOnTurn(after, player);
  return isOnTheClock && total > MOST_MS_ON_THE_CLOCK ? [] : frames;
}
