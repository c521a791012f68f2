import { ENGLISH, isEnglish } from "../../letters/language";
import { characters, LETTER } from "../../letters/letters";
import { scriptsOf } from "../../letters/scripts";
import { respell } from "../../letters/stored-spellings";
import { message } from "../../message";
import { itemAt } from "../../random";
import { type Refusal, refuseField } from "../../refusal";
import type { Engine, WordRules } from "../engine";
import { play, start, view } from "./rules";
import { advise } from "./strategy";
import type { Lingo, LingoOptions } from "./types";

const PLAYABLE = new RegExp(`^${LETTER}{4,8}$`, "u");

function configure(
  { hardMode, anyLength, ...chosen }: Partial<LingoOptions>,
  answer: string | null,
): LingoOptions | Refusal {
  const length = answer === null ? (chosen.length ?? 5) : characters(answer).length;
  if (chosen.length !== undefined && chosen.length !== length) {
    return refuseField("/body/length", message("lingo.length-with-answer"));
  }
  if (anyLength && chosen.length !== undefined) {
    return refuseField("/body/length", message("lingo.length-with-any-length"));
  }
  const switchedOn = { ...(hardMode && { hardMode }), ...(anyLength && { anyLength }) };
  return { language: ENGLISH, maxGuesses: 5, firstLetter: true, ...chosen, length, ...switchedOn };
}

const words: WordRules<Lingo> = {
  stock: "common",
  categoryStock: "themed",
  optionNames: {
    playing: ["language", "maxGuesses", "firstLetter", "hardMode"],
    drawing: ["category", "length", "anyLength", "vocabulary"],
  },
  objection: (answer) => (PLAYABLE.test(answer) ? null : message("unplayable.not-a-lingo-word")),
  suits: ({ answer }, { length, anyLength }) =>
    anyLength === true || characters(answer).length === length,
  optionsFor: (entries, options) => ({
    ...options,
    length: characters(respell(itemAt(entries, 0).answer, options.language)).length,
  }),
  readsWhilePlaying: ({ language }) => (isEnglish(language) ? "list" : null),
  scripts: ({ answer }) => scriptsOf(answer),
  answers: ({ view }) => (view.answer === null ? [] : [view.answer]),
  misses: ({ view }) =>
    view.guesses.filter(({ marks }) => marks.some((mark) => mark !== "correct")).length,
};

export const lingo: Engine<Lingo> = {
  name: "lingo",
  actions: ["guess"],
  words,
  configure,
  start,
  play,
  view,
  points: (scene, seat) => (scene.results[seat] === "won" ? 1 + scene.view.guessesLeft : 0),
  advise,
};
