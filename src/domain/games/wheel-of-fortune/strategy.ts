import { alphabetOf } from "../../letters/alphabet";
import { chooseLetter } from "../../coach/fallback-letters";
import { type PuzzleBoard, puzzleBoardOf, type Gap } from "../../coach/gaps";
import { likeliestLetters } from "../../coach/odds";
import type { Advice, Scene } from "../engine";
import { characters, countLetters, HIDDEN } from "../../letters/letters";
import { itemAt, type Random } from "../../random";
import type { Lexicon } from "../../entries/lexicon";
import type { Work } from "../../work";
import { isLatin } from "./options";
import { guessVowels, read, type Reading } from "./reading";
import type { WheelMove, WheelOfFortune } from "./types";
import { openActions } from "./view";
import { VOWELS } from "./vowels";

type WheelScene = Scene<WheelOfFortune>;
type WheelAdvice = Advice<WheelOfFortune>;

// How sure a reading must be. A wrong solution loses the game alone, and only the turn in company.
const SURE_ALONE = 0.97;
const SURE_IN_COMPANY = 0.75;

// What keeps a computer fair: the share of letters that must show before it reads words and before
// it solves, and how often it calls a letter without looking at the board.
const SHOWING_TO_READ = 0.3;
const SHOWING_TO_SOLVE = 0.6;
const CARELESS_ONE_IN = 4;

export function* advise(scene: WheelScene, seat: number, lexicon: Lexicon): Work<WheelAdvice> {
  const board = wheelBoard(scene);
  const open = openActions(scene, seat);
  const reading = yield* read(board, lexicon);
  if (open.includes("guess")) return yield* callLetter("guess", reading.gaps, board, lexicon);

  const isAlone = scene.seats.length === 1;
  const answer = sureSolution(reading, isAlone ? SURE_ALONE : SURE_IN_COMPANY);
  if (answer !== null) {
    // In company a spin could hand the puzzle to someone else.
    return isAlone && open.includes("spin") && isWorthASpin(scene, seat)
      ? spin("I can read the board, but its consonants are still worth the risk")
      : solve(answer, `Solve it: the board reads "${answer}".`);
  }
  if (open.includes("buy-vowel")) {
    return yield* callLetter("buy-vowel", reading.gaps, board, lexicon);
  }
  if (open.includes("spin")) return spin("there are consonants still to find");
  const guess = guessVowels(board, reading, lexicon);
  return solve(guess, `You can neither spin nor buy a vowel, so try solving with "${guess}".`);
}

export function* computerMove(
  scene: WheelScene,
  seat: number,
  lexicon: Lexicon,
  random: Random,
): Work<WheelMove> {
  const board = wheelBoard(scene);
  const open = openActions(scene, seat);
  const showing = shareShowing(scene.view.pattern);
  const isCornered = open.every((action) => action === "solve");

  let reading: Reading | undefined;
  if (open.includes("solve") && (showing >= SHOWING_TO_SOLVE || isCornered)) {
    reading = yield* read(board, lexicon);
    const answer = isCornered
      ? guessVowels(board, reading, lexicon)
      : sureSolution(reading, SURE_IN_COMPANY);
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

function wheelBoard({ view, options, ruledOut }: WheelScene): PuzzleBoard {
  const alphabet = alphabetOf(options.language);
  // A consonant that is owed has to be called, even if none is hidden.
  const { hasHiddenVowels, hasHiddenConsonants, spin: owed } = view;
  return puzzleBoardOf(view, ruledOut, alphabet, (key) =>
    VOWELS.includes(key) ? hasHiddenVowels : hasHiddenConsonants || owed !== null,
  );
}

function shareShowing(pattern: string): number {
  const shown = countLetters(pattern);
  return shown / (shown + characters(pattern).filter((cell) => cell === HIDDEN).length);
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
  const { view, alphabet, mayHide } = board;
  const [verb, kind] = action === "guess" ? ["Call", "consonant"] : ["Buy", "vowel"];
  const likeliest = yield* likeliestLetters(gaps, board);
  const letter = yield* chooseLetter(
    likeliest,
    { list, pattern: view.pattern, alphabet },
    (key) => mayHide(key) && isLatin(key) && VOWELS.includes(key) === (kind === "vowel"),
  );
  const grounds = likeliest.includes(alphabet.key(letter))
    ? `it is the likeliest ${kind} in the words that fit`
    : `no word that I know points to a ${kind}, so I am going by how common letters are`;
  return { move: { action, letter }, reason: `${verb} ${letter}: ${grounds}.` };
}

function spin(grounds: string): WheelAdvice {
  return { move: { action: "spin" }, reason: `Spin the wheel: ${grounds}.` };
}

function solve(answer: string, reason: string): WheelAdvice {
  return { move: { action: "solve", answer }, reason };
}
