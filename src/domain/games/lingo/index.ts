import { ENGLISH, isEnglish } from "../../letters/language";
import { characters, LETTER } from "../../letters/letters";
import { scriptsOf } from "../../letters/scripts";
import { message } from "../../message";
import { type Refusal, refuseField } from "../../refusal";
import { answersShown, contestOptions, pointsForGuessesLeft } from "../contest";
import type { Engine, WordRules } from "../engine";
import { hasRoundBeenWon } from "../rounds";
import { computerMove } from "./computer";
import { play } from "./rules";
import { advise } from "./strategy";
import { abandon, skip, start } from "./turns";
import type { Lingo, LingoOptions } from "./types";
import { isWrong, mask, view } from "./view";

const PLAYABLE = new RegExp(`^${LETTER}{4,8}$`, "u");

function configure(
  { hardMode, anyLength, ...chosen }: Partial<LingoOptions>,
  answers: readonly string[] | null,
): LingoOptions | Refusal {
  const lengths = answers?.map((answer) => characters(answer).length) ?? [];
  const length = lengths[0] ?? chosen.length ?? 5;
  if (chosen.length !== undefined && lengths.some((each) => each !== chosen.length)) {
    return refuseField("/body/length", message("lingo.length-with-answer"));
  }
  if (anyLength && chosen.length !== undefined) {
    return refuseField("/body/length", message("lingo.length-with-any-length"));
  }
  const switchedOn = { ...(hardMode && { hardMode }), ...(anyLength && { anyLength }) };
  // The opener has the best chance, so each seat opens once.
  const contest = contestOptions(chosen, answers, 1 + (chosen.opponents?.length ?? 0));
  const usual = { language: ENGLISH, maxGuesses: 5, firstLetter: true };
  return { ...usual, ...chosen, length, ...switchedOn, ...contest };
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
  optionsFor: ({ answer }, options) => ({ ...options, length: characters(answer).length }),
  readsWhilePlaying: ({ language }) => (isEnglish(language) ? "list" : null),
  scripts: ({ answer }) => scriptsOf(answer),
  answers: answersShown,
  misses: ({ ruledOut }) => ruledOut.length,
};

export const lingo: Engine<Lingo> = {
  name: "lingo",
  actions: ["guess"],
  words,
  configure,
  start,
  play,
  skip,
  abandon,
  hasRoundBeenWon,
  view,
  mask,
  ruledOut: ({ guesses }) => guesses.filter(isWrong).map(({ word }) => word),
  points: pointsForGuessesLeft,
  advise,
  computerMove,
};
