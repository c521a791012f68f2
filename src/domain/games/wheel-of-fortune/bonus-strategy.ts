import { commonLetters } from "../../coach/fallback-letters";
import { type PuzzleBoard, ruledOutTest } from "../../coach/gaps";
import { likeliestLetters } from "../../coach/odds";
import type { Lexicon } from "../../entries/lexicon";
import { HIDDEN } from "../../letters/letters";
import { message } from "../../message";
import type { Work } from "../../work";
import type { Advice, Scene } from "../engine";
import { CONSONANTS_TO_PICK } from "./bonus";
import { read, type Reading } from "./reading";
import type { WheelOfFortune } from "./types";
import { VOWELS } from "./vowels";

type WheelAdvice = Advice<WheelOfFortune>;

const FILLERS_TO_TRY = 8;

export function* adviseBonus(
  { view }: Scene<WheelOfFortune>,
  board: PuzzleBoard,
  lexicon: Lexicon,
): Work<WheelAdvice> {
  const reading = yield* read(board, lexicon);
  if (view.triesLeft === null) return yield* pickLetters(reading, board, lexicon);
  const answer = yield* bestSolution(reading, board, lexicon);
  return { move: { action: "solve", answer }, reason: message("hint.best-try", { answer }) };
}

function* pickLetters({ gaps }: Reading, board: PuzzleBoard, { list }: Lexicon): Work<WheelAdvice> {
  const { scripts, alphabet, view } = board;
  const likeliest = yield* likeliestLetters(gaps, board);
  // All four have to be picked, even if no vowel or no consonant is hidden.
  const best = (count: number, isVowel: boolean) =>
    commonLetters(
      count,
      { list, scripts, alphabet },
      (key) => !view.guessedLetters.includes(key) && VOWELS.includes(key) === isVowel,
      likeliest,
    );
  const letters = [...(yield* best(CONSONANTS_TO_PICK, false)), ...(yield* best(1, true))];
  return { move: { action: "pick", letters }, reason: message("hint.pick", { letters }) };
}

/** A try costs nothing, so a word that nothing fits is filled with a common letter. */
function* bestSolution(
  { solutions }: Reading,
  board: PuzzleBoard,
  { list, isBlocked }: Lexicon,
): Work<string> {
  const { scripts, alphabet, mayHide, view } = board;
  const best = solutions[0]?.text ?? view.pattern;
  if (!best.includes(HIDDEN)) return best;
  const isRuledOut = ruledOutTest(board);
  const fillers = yield* commonLetters(FILLERS_TO_TRY, { list, scripts, alphabet }, mayHide);
  const filled = fillers
    .map((letter) => best.replaceAll(HIDDEN, letter))
    .find((text) => !isRuledOut(text) && !text.split(" ").some(isBlocked));
  return filled ?? best.replaceAll(HIDDEN, "X");
}
