import { characters, HIDDEN } from "../../letters/letters";
import type { Scene } from "../engine";
import type { Lingo, LingoOptions, LingoState, LingoView, MarkedWord } from "./types";

export function patternOf({ answer, guesses, steal }: LingoState, options: LingoOptions): string {
  const isShown = (at: number) =>
    (at === 0 && options.firstLetter) ||
    steal?.given.includes(at) ||
    guesses.some(({ marks }) => marks[at] === "correct");
  return characters(answer)
    .map((letter, at) => (isShown(at) ? letter : HIDDEN))
    .join("");
}

export function view(state: LingoState, options: LingoOptions, isOver: boolean): LingoView {
  const stealsLeft = isOver ? 0 : 1;
  return {
    pattern: patternOf(state, options),
    guesses: state.guesses.map(({ word, masked = word, marks }) => ({ word: masked, marks })),
    guessesLeft: state.steal ? stealsLeft : options.maxGuesses - state.guesses.length,
    category: state.category,
    clue: state.clue,
    answer: isOver ? state.answer : null,
    steal: state.steal !== null,
    round: state.round,
    roundsWon: state.roundsWon,
  };
}

export function mask({ guessesLeft, round, roundsWon }: LingoView): LingoView {
  const blank = { pattern: "", guesses: [], category: null, clue: null, answer: null };
  return { ...blank, guessesLeft, steal: false, round, roundsWon };
}

export function isWrong({ marks }: MarkedWord): boolean {
  return marks.some((mark) => mark !== "correct");
}

/** The scene with the letters of every guess, which the coach needs even where others see asterisks. */
export function unmasked(scene: Scene<Lingo>): Scene<Lingo> {
  const { view: shown, ruledOut } = scene;
  const guesses = shown.guesses.map(({ word, marks }, at) => ({
    word: ruledOut[at] ?? word,
    marks,
  }));
  return { ...scene, view: { ...shown, guesses } };
}
