import { alphabetOf } from "../../letters/alphabet";
import { chooseLetter, commonLetters } from "../../coach/fallback-letters";
import {
  type PuzzleBoard,
  puzzleBoardOf,
  type Gap,
  readAsEntry,
  readWordByWord,
} from "../../coach/gaps";
import { likeliestLetters } from "../../coach/odds";
import { likelyPools } from "../../coach/pools";
import type { Word } from "../../coach/word-index";
import type { Advice, Scene } from "../engine";
import { countLetters, HIDDEN, shareShowing } from "../../letters/letters";
import type { Lexicon } from "../../entries/lexicon";
import { type Message, message } from "../../message";
import { pick, type Random } from "../../random";
import { select, type Work } from "../../work";
import type { Hangman, HangmanMove } from "./types";

const SHOWING_TO_SOLVE = 2 / 3;

// A computer player is held back, so that a child can beat it. It reads no clue, and never solves.
// It looks at the word only once this share of the letters shows, and then not every time.
// Otherwise it calls one of the commonest letters that are left.
const SHOWING_TO_READ = 0.5;
const CARELESS_ONE_IN = 2;
const COMMON_LETTERS = 5;

export function* advise(
  scene: Scene<Hangman>,
  _seat: number,
  lexicon: Lexicon,
): Work<Advice<Hangman>> {
  const { view, options, scripts } = scene;
  // A stored game can be unsolved with nothing hidden: see letters/stored-spellings.ts.
  if (!view.pattern.includes(HIDDEN)) return solve(view.pattern);
  const alphabet = alphabetOf(options.language);
  const board = puzzleBoardOf(scene, alphabet);
  const whole = yield* readFromPools(scene, board, lexicon);

  const only = whole?.fits.length === 1 ? whole.fits[0] : undefined;
  if (only && isWorthSolving(only, scene, lexicon)) return solve(only.text);

  const gaps = whole ? [whole] : yield* readWordByWord(board, lexicon.builtIn);
  const likeliest = yield* likeliestLetters(gaps, board);
  const sources = { list: lexicon.list, scripts, alphabet };
  const letter = yield* chooseLetter(likeliest, sources, board.mayHide);
  const key = alphabet.key(letter);
  const reason = likeliest.includes(key)
    ? yield* reasonFor(letter, key, whole)
    : message("hint.common-letters", { guess: letter });
  return { move: { action: "guess", letter }, reason };
}

export function* computerMove(
  scene: Scene<Hangman>,
  _seat: number,
  lexicon: Lexicon,
  random: Random,
): Work<HangmanMove> {
  const { view, options, scripts } = scene;
  const alphabet = alphabetOf(options.language);
  const unclued = { ...scene, view: { ...view, clue: null } };
  const board = puzzleBoardOf(unclued, alphabet);
  const sources = { list: lexicon.list, scripts, alphabet };

  if (shareShowing(view.pattern) >= SHOWING_TO_READ && random(CARELESS_ONE_IN) > 0) {
    const whole = yield* readFromPools(unclued, board, lexicon);
    const gaps = whole ? [whole] : yield* readWordByWord(board, lexicon.builtIn);
    const likeliest = yield* likeliestLetters(gaps, board);
    return { action: "guess", letter: yield* chooseLetter(likeliest, sources, board.mayHide) };
  }
  const common = yield* commonLetters(COMMON_LETTERS, sources, board.mayHide);
  return { action: "guess", letter: pick(common, random) };
}

function solve(answer: string): Advice<Hangman> {
  return {
    move: { action: "solve", answer },
    reason: message("hint.likeliest-answer", { answer }),
  };
}

/** The entries that fit, from the first pool that has any. */
function* readFromPools(
  { view, options }: Scene<Hangman>,
  board: PuzzleBoard,
  lexicon: Lexicon,
): Work<Gap | null> {
  const known = { vocabulary: options.vocabulary, clue: view.clue };
  const stocks = ["common", "themed"] as const;
  for (const stock of view.category === null ? stocks : stocks.toReversed()) {
    for (const pool of likelyPools(lexicon, stock, known)) {
      const gap = yield* readAsEntry(board, pool, options.difficulty);
      if (gap.fits.length > 0) return gap;
    }
    if (lexicon.list) break;
  }
  return null;
}

// The answer may be a word that the pool lacks. A wrong letter costs no more than a wrong solution,
// and tells more. So solve only with good evidence, and with a guess to spare.
function isWorthSolving(
  { text, entry }: Word,
  { view, ruledOut }: Scene<Hangman>,
  { list }: Lexicon,
): boolean {
  if (view.guessesLeft === 1 || ruledOut.length > 0) return false;
  return (
    list !== null ||
    (view.clue !== null && view.clue === entry?.clue) ||
    countLetters(view.pattern) >= SHOWING_TO_SOLVE * countLetters(text)
  );
}

function* reasonFor(letter: string, key: string, whole: Gap | null): Work<Message> {
  if (!whole) return message("hint.likeliest-letter", { letter });
  const total = whole.fits.length;
  if (total === 1) return message("hint.letter-in-answer", { letter });
  const hits = (yield* select(whole.fits, ({ keys }) => keys.includes(key))).length;
  return message("hint.letter-in-answers", { letter, hits, total });
}
