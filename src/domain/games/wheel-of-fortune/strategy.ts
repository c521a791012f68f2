import { alphabetOf } from "../../letters/alphabet";
import { chooseLetter } from "../../coach/fallback-letters";
import { type PuzzleBoard, puzzleBoardOf, type Gap } from "../../coach/gaps";
import { likeliestLetters } from "../../coach/odds";
import type { Advice, Scene } from "../engine";
import { shareShowing } from "../../letters/letters";
import { type Message, message } from "../../message";
import { itemAt, type Random } from "../../random";
import type { Lexicon } from "../../entries/lexicon";
import type { Work } from "../../work";
import { adviseBonus } from "./bonus-strategy";
import { guessVowels, read, type Reading } from "./reading";
import type { WheelMove, WheelOfFortune } from "./types";
import { openActions } from "./view";
import { VOWELS } from "./vowels";

type WheelScene = Scene<WheelOfFortune>;
type WheelAdvice = Advice<WheelOfFortune>;

// How sure a reading must be. A wrong solution loses a solo game, but only the turn against others.
const SURE_ALONE = 0.97;
const SURE_AGAINST_OTHERS = 0.75;

// A computer player is held back, so that people can beat it. It reads words, and solves, only once
// this share of the letters shows. Now and then it calls a letter without looking at the board.
const SHOWING_TO_READ = 0.3;
const SHOWING_TO_SOLVE = 0.6;
const CARELESS_ONE_IN = 4;

export function* advise(scene: WheelScene, seat: number, lexicon: Lexicon): Work<WheelAdvice> {
  const board = wheelBoard(scene);
  if (scene.view.bonus) return yield* adviseBonus(scene, board, lexicon);
  const open = openActions(scene, seat);
  const reading = yield* read(board, lexicon);
  if (open.includes("guess")) return yield* callLetter("guess", reading.gaps, board, lexicon);

  const isAlone = scene.seats.length === 1;
  const answer = sureSolution(reading, isAlone ? SURE_ALONE : SURE_AGAINST_OTHERS);
  if (answer !== null) {
    // Against others, a spin could hand the puzzle to someone else.
    return isAlone && open.includes("spin") && isWorthASpin(scene, seat)
      ? spin(message("hint.spin-for-more"))
      : solve(answer, message("hint.board-reads", { answer }));
  }
  if (open.includes("buy-vowel")) {
    return yield* callLetter("buy-vowel", reading.gaps, board, lexicon);
  }
  if (open.includes("spin")) return spin(message("hint.spin"));
  const guess = guessVowels(board, reading, lexicon);
  return solve(guess, message("hint.only-solving-left", { answer: guess }));
}

export function* computerMove(
  scene: WheelScene,
  seat: number,
  lexicon: Lexicon,
  random: Random,
): Work<WheelMove> {
  const board = wheelBoard(scene);
  // The game is won by now, so there is nobody to hold back for.
  if (scene.view.bonus) return (yield* adviseBonus(scene, board, lexicon)).move;
  const open = openActions(scene, seat);
  const showing = shareShowing(scene.view.pattern);
  const isCornered = open.every((action) => action === "solve");

  let reading: Reading | undefined;
  if (open.includes("solve") && (showing >= SHOWING_TO_SOLVE || isCornered)) {
    reading = yield* read(board, lexicon);
    const answer = isCornered
      ? guessVowels(board, reading, lexicon)
      : sureSolution(reading, SURE_AGAINST_OTHERS);
    if (answer !== null) return { action: "solve", answer };
  }
  if (open.includes("spin") && (!open.includes("buy-vowel") || random(2) === 0)) {
    return { action: "spin" };
  }
  const looks = showing >= SHOWING_TO_READ && random(CARELESS_ONE_IN) > 0;
  const gaps = looks ? (reading ?? (yield* read(board, lexicon))).gaps : [];
  const action = open.includes("guess") ? "guess" : "buy-vowel";
  return (yield* callLetter(action, gaps, board, lexicon)).move;
}

function wheelBoard(scene: WheelScene): PuzzleBoard {
  const alphabet = alphabetOf(scene.options.language);
  // A consonant that is owed has to be called, even if none is hidden.
  const { hasHiddenVowels, hasHiddenConsonants, spin: owed } = scene.view;
  return puzzleBoardOf(scene, alphabet, (key) =>
    VOWELS.includes(key) ? hasHiddenVowels : hasHiddenConsonants || owed !== null,
  );
}

function sureSolution({ solutions: [best] }: Reading, sure: number): string | null {
  return best && best.chance >= sure ? best.text : null;
}

/** Whether one more consonant pays more, on average, than the spin puts at stake. */
function isWorthASpin({ view, options }: WheelScene, seat: number): boolean {
  const winnings = itemAt(view.winnings, seat);
  const gains = options.wheel.map((wedge) => {
    if (typeof wedge === "number") return wedge;
    return wedge === "lose-a-turn" ? 0 : -winnings;
  });
  return gains.reduce((sum, gain) => sum + gain) > 0;
}

function* callLetter(
  action: "guess" | "buy-vowel",
  gaps: readonly Gap[],
  board: PuzzleBoard,
  { list }: Lexicon,
): Work<WheelAdvice> {
  const { scripts, alphabet, mayHide } = board;
  const isVowel = action === "buy-vowel";
  const likeliest = yield* likeliestLetters(gaps, board);
  const letter = yield* chooseLetter(
    likeliest,
    { list, scripts, alphabet },
    (key) => mayHide(key) && VOWELS.includes(key) === isVowel,
  );
  const reason = likeliest.includes(alphabet.key(letter))
    ? message(isVowel ? "hint.likeliest-vowel" : "hint.likeliest-consonant", { letter })
    : message(isVowel ? "hint.common-vowel" : "hint.common-consonant", { letter });
  return { move: { action, letter }, reason };
}

function spin(reason: Message): WheelAdvice {
  return { move: { action: "spin" }, reason };
}

function solve(answer: string, reason: Message): WheelAdvice {
  return { move: { action: "solve", answer }, reason };
}
