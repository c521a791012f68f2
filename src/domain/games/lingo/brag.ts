import type { Brag, Scene } from "../engine";
import type { Lingo } from "./types";

const SQUARES = { correct: "🟩", present: "🟨", absent: "⬜" };

export function brag({ view, options, results }: Scene<Lingo>): Brag {
  const taken = results[0] === "won" ? view.guesses.length : "X";
  return {
    score: `${taken}/${options.maxGuesses}${options.hardMode ? " in hard mode" : ""}`,
    grid: view.guesses.map(({ marks }) => marks.map((mark) => SQUARES[mark]).join("")),
  };
}
