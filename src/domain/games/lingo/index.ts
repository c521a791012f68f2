import type { Engine } from "../engine";
import { configure, words } from "./options";
import { picture } from "./picture";
import { play, start, view } from "./rules";
import { advise } from "./strategy";
import { narrate, text, verdict } from "./text";
import type { Lingo } from "./types";

export const lingo: Engine<Lingo> = {
  name: "lingo",
  title: "Lingo",
  rules:
    "Find the secret word by guessing words of the same length. Each letter of a guess is " +
    "marked correct (in its place), present (elsewhere in the word) or absent. " +
    "You lose when no guesses are left.",
  actions: ["guess"],
  words,
  configure,
  start,
  play,
  view,
  points: (scene, seat) => (scene.results[seat] === "won" ? 1 + scene.view.guessesLeft : 0),
  advise,
  narrate,
  verdict,
  text,
  picture,
};
