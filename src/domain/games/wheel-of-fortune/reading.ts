import {
  type PuzzleBoard,
  type Gap,
  readAsEntry,
  readWordByWord,
  ruledOutTest,
} from "../../coach/gaps";
import { totalWeight } from "../../coach/odds";
import { characters, countLetters, HIDDEN } from "../../letters/letters";
import { itemAt } from "../../random";
import type { Lexicon } from "../../entries/lexicon";
import { visit, type Work } from "../../work";
import { VOWELS } from "./vowels";

export interface Reading {
  readonly gaps: readonly Gap[];
  /** Not ruled out, and the likeliest first. A word that nothing fits keeps its hidden letters. */
  readonly solutions: readonly Solution[];
}

export interface Solution {
  readonly text: string;
  readonly chance: number;
}

const CHOICES_A_GAP = 4;

// Any word may be a name that the lexicon lacks. These weigh that against the words that fit:
// the share of such words, and the chance that one of them has a given letter in a given place.
const UNKNOWN_WORDS = 0.05;
const CHANCE_MATCH = 0.08;

/** Reads the board as an entry of the game's list, else word by word. It never sees the phrases. */
export function* read(board: PuzzleBoard, { list, builtIn }: Lexicon): Work<Reading> {
  const listed = list && (yield* readAsEntry(board, list));
  if (listed?.fits.length) {
    const chance = 1 / listed.fits.length;
    const solutions = listed.fits.slice(0, CHOICES_A_GAP).map(({ text }) => ({ text, chance }));
    return { gaps: [listed], solutions };
  }

  const gaps = yield* readWordByWord(board, builtIn);
  let solutions: Solution[] = [{ text: board.view.pattern, chance: 1 }];
  // From the right, so that filling one gap doesn't move the others.
  for (const gap of gaps.toReversed()) {
    const choices = yield* choicesFor(gap);
    solutions = solutions
      .flatMap((solution) => choices.map((choice) => fill(solution, gap, choice)))
      .sort((one, other) => other.chance - one.chance)
      .slice(0, board.ruledOut.length + 1);
  }
  const isRuledOut = ruledOutTest(board);
  return { gaps, solutions: solutions.filter(({ text }) => !isRuledOut(text)) };
}

function* choicesFor({ pattern, fits, shaped }: Gap): Work<Solution[]> {
  if (fits.length === 0) return [{ text: pattern, chance: 0 }];
  const unknown = totalWeight(shaped) * UNKNOWN_WORDS * CHANCE_MATCH ** countLetters(pattern);
  const total = totalWeight(fits) + unknown;
  const best: Solution[] = [];
  yield* visit(fits, ({ text, weight }) => {
    const chance = weight / total;
    if (chance <= (best[CHOICES_A_GAP - 1]?.chance ?? 0)) return;
    best.push({ text, chance });
    best.sort((one, other) => other.chance - one.chance).splice(CHOICES_A_GAP);
  });
  return best;
}

function fill({ text, chance }: Solution, { start, pattern }: Gap, choice: Solution): Solution {
  return {
    text: text.slice(0, start) + choice.text + text.slice(start + pattern.length),
    chance: chance * choice.chance,
  };
}

// A puzzle forgets the oldest wrong solutions, so favourites would come round for ever.
const TRIES_BEFORE_COUNTING = 20;

/** A solution that is not ruled out, for a board on which only vowels are hidden. */
export function guessVowels(board: PuzzleBoard, { solutions }: Reading): string {
  if (!board.view.pattern.includes(HIDDEN)) return board.view.pattern;
  const vowels = VOWELS.filter(board.mayHide);
  const cells = characters(board.view.pattern);
  const hidden = cells.flatMap((cell, at) => (cell === HIDDEN ? [at] : []));
  const isRuledOut = ruledOutTest(board);
  const withVowels = (text: string) => text.replaceAll(HIDDEN, itemAt(vowels, 0));

  const favourite = solutions.map(({ text }) => withVowels(text)).find((text) => !isRuledOut(text));
  if (favourite && board.ruledOut.length < TRIES_BEFORE_COUNTING) return favourite;

  // Count through every filling like an odometer, from the one that was tried last.
  const digitsOf = (text: string) => {
    const keys = characters(board.alphabet.fold(text));
    return hidden.map((at) => vowels.indexOf(keys[at] ?? HIDDEN));
  };
  const digits =
    board.ruledOut.map(digitsOf).findLast((tried) => !tried.includes(-1)) ?? hidden.map(() => 0);
  for (let tries = 0; tries <= board.ruledOut.length; tries++) {
    const turning = digits.findLastIndex((digit) => digit < vowels.length - 1);
    digits.fill(0, turning + 1);
    if (turning >= 0) digits[turning] = itemAt(digits, turning) + 1;
    hidden.forEach((at, place) => (cells[at] = itemAt(vowels, itemAt(digits, place))));
    if (!isRuledOut(cells.join(""))) break;
  }
  return cells.join("");
}
