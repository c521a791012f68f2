import type { Engine } from "../engine";
import { itemAt } from "../../random";
import { hasRoundBeenWon } from "../rounds";
import { configure, words } from "./options";
import { breakOff, loseTurn, start } from "./rounds";
import { play } from "./rules";
import { advise, computerMove } from "./strategy";
import type { WheelOfFortune } from "./types";
import { openActions, mask, view } from "./view";

export const wheelOfFortune: Engine<WheelOfFortune> = {
  name: "wheel-of-fortune",
  actions: ["spin", "guess", "buy-vowel", "solve", "pick"],
  words,
  configure,
  start,
  play,
  skip: (state, seat, context) => loseTurn(state, seat, [], context),
  abandon: (state, { staying }) => breakOff(state, staying),
  hasRoundBeenWon,
  isDecided: ({ bonus }) => bonus !== undefined,
  view,
  mask,
  ruledOut: (state) => state.puzzle.wrongSolutions,
  openActions,
  points: (scene, seat) => itemAt(scene.view.banked, seat),
  advise,
  computerMove,
};
