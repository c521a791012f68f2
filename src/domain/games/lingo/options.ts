import type { WordRules } from "../engine";
import { ENGLISH, isEnglish } from "../../letters/language";
import { characters, LETTER, respell } from "../../letters/letters";
import { itemAt } from "../../random";
import { type Refusal, refuseField } from "../../refusal";
import { brag } from "./brag";
import type { Lingo, LingoOptions } from "./types";

const PLAYABLE = new RegExp(`^${LETTER}{4,8}$`, "u");

export function configure(
  { hardMode, anyLength, ...chosen }: Partial<LingoOptions>,
  answer: string | null,
): LingoOptions | Refusal {
  const length = answer === null ? (chosen.length ?? 5) : characters(answer).length;
  if (chosen.length !== undefined && chosen.length !== length) {
    return refuseField("/body/length", "The answer sets the length: leave length out.");
  }
  if (anyLength && chosen.length !== undefined) {
    return refuseField("/body/length", "Choose a length or anyLength, not both.");
  }
  const switchedOn = { ...(hardMode && { hardMode }), ...(anyLength && { anyLength }) };
  return { language: ENGLISH, maxGuesses: 5, firstLetter: true, ...chosen, length, ...switchedOn };
}

export const words: WordRules<Lingo> = {
  stock: "common",
  categoryStock: "themed",
  optionNames: {
    playing: ["language", "maxGuesses", "firstLetter", "hardMode"],
    drawing: ["category", "length", "anyLength", "vocabulary"],
  },
  objection: (answer) => (PLAYABLE.test(answer) ? null : "it is not one word of 4 to 8 letters"),
  suits: ({ answer }, { length, anyLength }) =>
    anyLength === true || characters(answer).length === length,
  optionsFor: (entries, options) => ({
    ...options,
    length: characters(respell(itemAt(entries, 0).answer, options.language)).length,
  }),
  readsWhilePlaying: ({ language }) => (isEnglish(language) ? "list" : null),
  answers: ({ view }) => (view.answer === null ? [] : [view.answer]),
  misses: ({ view }) =>
    view.guesses.filter(({ marks }) => marks.some((mark) => mark !== "correct")).length,
  brag,
};
