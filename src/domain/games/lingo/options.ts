import type { WordRules } from "../engine";
import { ENGLISH, isEnglish } from "../../letters/language";
import { characters } from "../../letters/letters";
import { type Refusal, refuseField } from "../../refusal";
import type { Lingo, LingoOptions } from "./types";

export function configure(
  chosen: Partial<LingoOptions>,
  answer: string | null,
): LingoOptions | Refusal {
  const length = answer === null ? (chosen.length ?? 5) : characters(answer).length;
  if (chosen.length !== undefined && chosen.length !== length) {
    return refuseField("/body/length", "The answer sets the length: leave length out.");
  }
  return { language: ENGLISH, maxGuesses: 5, firstLetter: true, ...chosen, length };
}

export const words: WordRules<Lingo> = {
  stock: "common",
  objection: (answer) =>
    /^\p{L}{4,8}$/u.test(answer) ? null : "it is not one word of 4 to 8 letters",
  suits: ({ answer }, { length }) => characters(answer).length === length,
  readsWhilePlaying: ({ language }) => (isEnglish(language) ? "list" : null),
};
