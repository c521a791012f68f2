import { alphabetOf } from "../../letters/alphabet";
import { chooseLetter } from "../../coach/fallback-letters";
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
import { countLetters, HIDDEN } from "../../letters/letters";
import type { Lexicon } from "../../entries/lexicon";
import { select, type Work } from "../../work";
import type { Hangman } from "./types";

const SHOWING_TO_SOLVE = 2 / 3;

export function* advise(
  scene: Scene<Hangman>,
  _seat: number,
  lexicon: Lexicon,
): Work<Advice<Hangman>> {
  const { view, options, ruledOut } = scene;
  // A game stored by 1.0.0 may have been waiting for a ʻ or a Œ that now shows.
  if (!view.pattern.includes(HIDDEN)) return solve(view.pattern);
  const alphabet = alphabetOf(options.language);
  const board = puzzleBoardOf(view, ruledOut, alphabet);
  const whole = yield* readFromPools(scene, board, lexicon);

  const only = whole?.fits.length === 1 ? whole.fits[0] : undefined;
  if (only && isWorthSolving(only, scene, lexicon)) return solve(only.text);

  const gaps = whole ? [whole] : yield* readWordByWord(board, lexicon.builtIn);
  const likeliest = yield* likeliestLetters(gaps, board);
  const sources = { list: lexicon.list, pattern: view.pattern, alphabet };
  const letter = yield* chooseLetter(likeliest, sources, board.mayHide);
  const key = alphabet.key(letter);
  const grounds = likeliest.includes(key)
    ? yield* groundsFor(key, whole)
    : "no word that I know fits, so I am going by how common letters are";
  return { move: { action: "guess", letter }, reason: `Try ${letter}: ${grounds}.` };
}

function solve(answer: string): Advice<Hangman> {
  return {
    move: { action: "solve", answer },
    reason: `Solve it: ${answer} is the likeliest answer.`,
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

// The answer may be one that the pool lacks. Spelling a word out then loses no more than solving
// it would, and shows more, so a solution needs good evidence and a guess to spare.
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

function* groundsFor(key: string, whole: Gap | null): Work<string> {
  if (!whole) return "it is the likeliest letter in the words that fit";
  const total = whole.fits.length;
  if (total === 1) return "it is in the likeliest answer";
  const hits = (yield* select(whole.fits, ({ keys }) => keys.includes(key))).length;
  return `it is in ${hits} of the ${total} likely answers`;
}
