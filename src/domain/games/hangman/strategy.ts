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
import { type Message, message } from "../../message";
import { select, type Work } from "../../work";
import type { Hangman } from "./types";

const SHOWING_TO_SOLVE = 2 / 3;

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
