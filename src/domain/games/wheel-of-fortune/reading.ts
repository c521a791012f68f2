import {
  type PuzzleBoard,
  type Gap,
  readAsEntry,
  readWordByWord,
  ruledOutTest,
} from "../../coach/gaps";
import { totalWeight } from "../../coach/odds";
import { characters, countLetters, HIDDEN, isLetter } from "../../letters/letters";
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

const BLOCKED_FILLINGS_TO_SKIP = 100;

/** The first and the last cell of each word that has a hidden letter. */
function unfinishedWords(cells: readonly string[]): (readonly [number, number])[] {
  const shape = cells.map((cell) => (cell === HIDDEN ? "?" : isLetter(cell) ? "x" : " ")).join("");
  return [...shape.matchAll(/\S+/g)]
    .filter(([word]) => word.includes("?"))
    .map(({ 0: word, index }) => [index, index + word.length - 1]);
}

/**
 * A solution that is not ruled out, for a board on which only vowels are hidden. It makes up a
 * blocked word only if every other filling has been tried.
 */
export function guessVowels(
  board: PuzzleBoard,
  { solutions }: Reading,
  { isBlocked }: Lexicon,
): string {
  if (!board.view.pattern.includes(HIDDEN)) return board.view.pattern;
  const vowels = VOWELS.filter(board.mayHide);
  const cells = characters(board.view.pattern);
  const hidden = cells.flatMap((cell, at) => (cell === HIDDEN ? [at] : []));
  const isRuledOut = ruledOutTest(board);
  const withVowels = (text: string) => text.replaceAll(HIDDEN, itemAt(vowels, 0));
  const words = unfinishedWords(cells);
  const wordIn = (filled: readonly string[], [first, last]: readonly [number, number]) =>
    filled.slice(first, last + 1).join("");
  // A word that the reading found is harmless in a phrase, even if it is never offered alone.
  const readings = solutions.map(({ text }) => characters(text));
  const blockedIn = (filled: readonly string[]) =>
    words.find(
      (word) =>
        isBlocked(wordIn(filled, word)) &&
        !readings.some((reading) => wordIn(reading, word) === wordIn(filled, word)),
    );

  const favourite = solutions
    .map(({ text }) => withVowels(text))
    .find((text) => !isRuledOut(text) && !blockedIn(characters(text)));
  if (favourite && board.ruledOut.length < TRIES_BEFORE_COUNTING) return favourite;

  // Count through every filling like an odometer, from the one that was tried last.
  const digitsOf = (text: string) => {
    const keys = characters(board.alphabet.fold(text));
    return hidden.map((at) => vowels.indexOf(keys[at] ?? HIDDEN));
  };
  const digits =
    board.ruledOut.map(digitsOf).findLast((tried) => !tried.includes(-1)) ?? hidden.map(() => 0);
  let lastResort: string | undefined;
  for (let tries = 0; tries <= board.ruledOut.length + BLOCKED_FILLINGS_TO_SKIP; tries++) {
    const turning = digits.findLastIndex((digit) => digit < vowels.length - 1);
    digits.fill(0, turning + 1);
    if (turning >= 0) digits[turning] = itemAt(digits, turning) + 1;
    hidden.forEach((at, place) => (cells[at] = itemAt(vowels, itemAt(digits, place))));
    if (isRuledOut(cells.join(""))) continue;
    const blocked = blockedIn(cells);
    if (!blocked) return cells.join("");
    lastResort ??= cells.join("");
    // No vowel after the blocked word can change it, so the next turn is one of its own.
    digits.fill(vowels.length - 1, hidden.filter((at) => at <= blocked[1]).length);
  }
  return lastResort ?? cells.join("");
}
