import type { Engine } from "../engine";
import { itemAt } from "../../random";
import { configure, words } from "./options";
import { picture } from "./picture";
import { breakOff, passTurn, start } from "./rounds";
import { play } from "./rules";
import { advise, computerMove } from "./strategy";
import { narrate, seatName, text, verdict, who } from "./text";
import type { WheelOfFortune } from "./types";
import { openActions, veil, view } from "./view";

export const wheelOfFortune: Engine<WheelOfFortune> = {
  name: "wheel-of-fortune",
  title: "Wheel of Fortune",
  rules:
    "Spin the wheel and guess a consonant to win the amount for each time it appears. " +
    "A vowel costs $250, and Bankrupt takes your winnings. Solve the puzzle to bank them. " +
    "A wrong solution loses the game when you play alone, and the turn otherwise.",
  actions: ["spin", "guess", "buy-vowel", "solve"],
  words,
  configure,
  start,
  play,
  skip: (state, seat, context) => passTurn(state, seat, [], context),
  abandon: (state, { staying }) => breakOff(state, staying),
  hasRoundBeenWon: (state) => state.roundsSolved.some((rounds) => rounds > 0),
  view,
  veil,
  ruledOut: (state) => state.puzzle.wrongSolutions,
  openActions,
  points: (scene, seat) => itemAt(scene.view.banked, seat),
  advise,
  computerMove,
  seatName,
  who,
  narrate,
  verdict,
  text,
  picture,
};
