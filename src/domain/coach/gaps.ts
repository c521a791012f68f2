import type { Alphabet } from "../letters/alphabet";
import { isEnglish, isSameLanguage } from "../letters/language";
import { characters, HIDDEN, isLetter, LETTER } from "../letters/letters";
import type { PuzzleView } from "../letters/puzzle";
import { isWrittenIn, type Script } from "../letters/scripts";
import { sameAsAny } from "../letters/solutions";
import type { BuiltInWords, WordPool } from "../entries/lexicon";
import { select, type Work } from "../work";
import { narrowed, type Source, type Word, wordsShaped } from "./word-index";

/** A puzzle as the public sees it. */
export interface PuzzleBoard {
  readonly view: PuzzleView;
  readonly ruledOut: readonly string[];
  readonly scripts: readonly Script[];
  readonly alphabet: Alphabet;
  /** Whether a hidden position may hold the letter with this key. */
  readonly mayHide: (key: string) => boolean;
}

/** A stretch of the pattern that has hidden letters, and the words that it may be. */
export interface Gap {
  /** In UTF-16 units, as `slice` counts. */
  readonly start: number;
  readonly pattern: string;
  readonly fits: readonly Word[];
  /** All the known words of this shape, whether they fit or not. */
  readonly shaped: readonly Word[];
}

export function puzzleBoardOf(
  { view, ruledOut, scripts }: Pick<PuzzleBoard, "view" | "ruledOut" | "scripts">,
  alphabet: Alphabet,
  isPossible?: (key: string) => boolean,
): PuzzleBoard {
  const guessed = new Set(view.guessedLetters.map((letter) => alphabet.key(letter)));
  return {
    view,
    ruledOut,
    scripts,
    alphabet,
    mayHide: (key) => !guessed.has(key) && (isPossible?.(key) ?? true),
  };
}

export function ruledOutTest({ ruledOut, alphabet }: PuzzleBoard): (text: string) => boolean {
  return sameAsAny(ruledOut, alphabet);
}

function* readGap(pattern: string, start: number, source: Source, board: PuzzleBoard): Work<Gap> {
  const cells = characters(board.alphabet.fold(pattern));
  const shown = cells.flatMap((cell, at) => (isLetter(cell) ? [at] : []));
  const hidden = cells.flatMap((cell, at) => (cell === HIDDEN ? [at] : []));
  const shaped = yield* wordsShaped(pattern, source, board.alphabet);
  const { mayHide, scripts } = board;
  const fits = yield* select(shaped, ({ text, keys }) => {
    for (const at of shown) if (keys[at] !== cells[at]) return false;
    for (const at of hidden) if (!mayHide(keys[at] ?? HIDDEN)) return false;
    return isWrittenIn(scripts, text);
  });
  return { start, pattern, fits, shaped };
}

/** Reads the whole puzzle as one entry of a pool. What is public about it narrows the entries. */
export function* readAsEntry(board: PuzzleBoard, pool: WordPool, difficulty?: string): Work<Gap> {
  const { pattern, category, clue } = board.view;
  const gap = yield* readGap(pattern, 0, pool, board);
  const isRuledOut = ruledOutTest(board);
  const fits = yield* select(gap.fits, ({ text }) => !isRuledOut(text));
  return { ...gap, fits: yield* narrowed(fits, { category, clue, difficulty }) };
}

const WORD = new RegExp(`(?:${LETTER}|${HIDDEN})+`, "gu");

const ENGLISH_ENDINGS: Source = [
  ...["S", "T", "RE", "LL", "VE"].map((word) => ({ word, tier: 10 })),
  ...["D", "M", "CLOCK"].map((word) => ({ word, tier: 20 })),
];

const FRENCH_ELISIONS: Source = [
  ...["L", "D", "QU"].map((word) => ({ word, tier: 10 })),
  ...["C", "J", "M", "N", "S", "T", "JUSQU", "QUELQU", "AUJOURD"].map((word) => ({
    word,
    tier: 20,
  })),
];

/** The few pieces that a word can be, where an apostrophe cuts it short. */
function piecesBetween(before: string, after: string, language: string): Source | null {
  if (isEnglish(language) && /\S['’ʼ]$/.test(before)) return ENGLISH_ENDINGS;
  if (isSameLanguage(language, "fr") && /^['’ʼ]\S/.test(after)) return FRENCH_ELISIONS;
  return null;
}

/** Reads each unfinished word by itself. In a language without built-in words, none fits. */
export function* readWordByWord(board: PuzzleBoard, builtIn: BuiltInWords | null): Work<Gap[]> {
  const { pattern } = board.view;
  const words = builtIn?.reading() ?? [];
  const gaps: Gap[] = [];
  for (const { 0: word, index } of pattern.matchAll(WORD)) {
    if (!word.includes(HIDDEN)) continue;
    const [before, after] = [pattern.slice(0, index), pattern.slice(index + word.length)];
    const source = piecesBetween(before, after, board.alphabet.language) ?? words;
    gaps.push(yield* readGap(word, index, source, board));
  }
  return gaps;
}
