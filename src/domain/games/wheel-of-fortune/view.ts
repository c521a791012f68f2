import { alphabetOf } from "../../letters/alphabet";
import type { Scene } from "../engine";
import { NO_PUZZLE, viewPuzzle } from "../../letters/puzzle";
import { itemAt } from "../../random";
import { layOut } from "./board";
import type { WheelMove, WheelOfFortune, WheelOptions, WheelState, WheelView } from "./types";
import { VOWEL_PRICE, VOWELS, whatIsHidden } from "./vowels";

export function view(state: WheelState, options: WheelOptions, isOver: boolean): WheelView {
  const alphabet = alphabetOf(options.language);
  const puzzle = viewPuzzle(state.puzzle, alphabet, isOver);
  // Not a spread, which Node 20 makes slow when more fields follow it.
  return Object.assign(puzzle, whatIsHidden(state.puzzle, alphabet), {
    vowels: VOWELS,
    vowelPrice: VOWEL_PRICE,
    board: layOut(puzzle.pattern),
    spin: state.spin,
    winnings: state.winnings,
    banked: state.banked,
    round: state.round,
    roundsWon: state.roundsWon,
    bonus: state.bonus !== undefined,
    triesLeft: state.bonus?.triesLeft ?? null,
  });
}

export function mask({ winnings, banked, round, roundsWon }: WheelView): WheelView {
  return {
    ...NO_PUZZLE,
    hasHiddenConsonants: false,
    hasHiddenVowels: false,
    vowels: VOWELS,
    vowelPrice: VOWEL_PRICE,
    board: layOut(""),
    spin: null,
    winnings,
    banked,
    round,
    roundsWon,
    bonus: false,
    triesLeft: null,
  };
}

export function openActions(scene: Scene<WheelOfFortune>, seat: number): WheelMove["action"][] {
  const { spin, hasHiddenConsonants, hasHiddenVowels, winnings, bonus, triesLeft } = scene.view;
  if (bonus) return [triesLeft === null ? "pick" : "solve"];
  if (spin) return ["guess"];
  const actions: WheelMove["action"][] = [];
  if (hasHiddenConsonants) actions.push("spin");
  if (hasHiddenVowels && itemAt(winnings, seat) >= VOWEL_PRICE) actions.push("buy-vowel");
  return [...actions, "solve"];
}
