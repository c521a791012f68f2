import type { Engine } from "../engine";
import { configure, words } from "./options";
import { picture } from "./picture";
import { play, start, view } from "./rules";
import { advise } from "./strategy";
import { narrate, text, verdict } from "./text";
import type { Hangman } from "./types";

export const hangman: Engine<Hangman> = {
  name: "hangman",
  title: "Hangman",
  rules:
    "Find the secret word by guessing one letter at a time, or solve it whole. " +
    "A letter that is not in the word costs a guess, and so does a wrong solution. " +
    "You lose when no guesses are left.",
  actions: ["guess", "solve"],
  words,
  configure,
  start,
  play,
  view,
  ruledOut: (state) => state.puzzle.wrongSolutions,
  points: (scene, seat) => (scene.results[seat] === "won" ? 1 + scene.view.guessesLeft : 0),
  advise,
  narrate,
  verdict,
  text,
  picture,
};
