import type { Game } from "../api/types";
import type { Player } from "../browser/session";
import { partsOf } from "../games/registry";
import type { Frame } from "./play";
import { isOnTurn } from "./seating";

// Enough for one spin of one's own.
const MOST_MS_ON_THE_CLOCK = 4000;

// Once the next round has begun, nothing else shows the last one's answer.
const showsAnswer = ({ game: { state } }: Frame) => "answer" in state && !!state.answer;

/** The steps worth watching: none of moves that were missed, and none that would eat a player's time. */
export function framesToShow(before: Game, after: Game, player: Player | null): Frame[] {
  if (after.version > before.version + 1) return [];
  const frames = partsOf(after).framesBetween?.(before, after) ?? [];
  const total = frames.reduce((sum, { ms }) => sum + ms, 0);
  const isOnTheClock = after.deadline !== null && isOnTurn(after, player);
  return isOnTheClock && total > MOST_MS_ON_THE_CLOCK
    ? frames.filter(showsAnswer).slice(0, 1)
    : frames;
}
