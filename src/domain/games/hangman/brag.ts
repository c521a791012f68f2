import { count } from "../../phrasing";
import type { Brag, Scene } from "../engine";
import type { Hangman } from "./types";

export function brag(
  { view, options, results }: Scene<Hangman>,
  events: readonly Hangman["event"][],
): Brag {
  const misses = `${view.wrongGuesses} of ${count(options.maxWrongGuesses, "miss", "misses")}`;
  const moves = events.map((event) => {
    if (event.type === "solve-tried") return event.correct ? "✅" : "❌";
    return event.positions.length > 0 ? "🟩" : "🟥";
  });
  return {
    score: `${results[0] === "won" ? "Won" : "Lost"}, ${misses}`,
    grid: moves.join("").match(/.{1,10}/gu) ?? [],
  };
}
