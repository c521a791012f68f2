import { characters } from "../../letters/letters";
import type { Mark } from "./types";

/** Marks a guess against an answer. Both are folded, and of one length. */
export function markGuess(guess: string, answer: string): Mark[] {
  const [tried, wanted] = [characters(guess), characters(answer)];
  const unmatched = wanted.filter((letter, at) => letter !== tried[at]);
  return tried.map((letter, at) => {
    if (letter === wanted[at]) return "correct";
    const copy = unmatched.indexOf(letter);
    if (copy < 0) return "absent";
    unmatched.splice(copy, 1);
    return "present";
  });
}
