import { sample } from "../../coach/odds";
import type { Word } from "../../coach/word-index";
import { itemAt } from "../../random";
import { visit, type Work } from "../../work";

// The best guess splits the possible answers into the most groups that its marks tell apart.

type Keys = Word["keys"];

export interface Search {
  /** The words that may be the answer. */
  readonly candidates: readonly Word[];
  /** Other words that may be guessed. */
  readonly probes: readonly (readonly Word[])[];
  /** How many guess-and-answer pairs to mark, at most. */
  readonly budget: number;
  /** The chance of winning at once, counted in groups. */
  readonly candidateBonus: number;
}

const MAX_ANSWERS = 2500;
const MAX_PROBES = 50_000;
const MAX_SHORTLIST = 2000;
const PAIRS_A_STEP = 50_000;

export function* bestSplit({ candidates, probes, budget, candidateBonus }: Search): Work<Word> {
  const answers = sample(candidates, MAX_ANSWERS);
  const split = yield* splitter(answers);
  const promise = promiseAmong(answers);
  const size = Math.min(MAX_SHORTLIST, Math.ceil(budget / answers.length / 2));

  let best = { word: itemAt(answers, 0), score: 0, crowding: 0 };
  let pairs = 0;
  for (const words of [answers, ...probes]) {
    for (const word of yield* shortlist(sample(words, MAX_PROBES), promise, size)) {
      const { groups, crowding } = split(word.keys);
      const score = groups + (words === answers ? candidateBonus : 0);
      if (score > best.score || (score === best.score && crowding < best.crowding)) {
        best = { word, score, crowding };
      }
      if (best.score >= answers.length && groups === answers.length) return best.word;
      if ((pairs += answers.length + 500) >= PAIRS_A_STEP) {
        pairs = 0;
        yield;
      }
    }
  }
  return best.word;
}

/** The `size` most promising words, in their own order. */
function* shortlist(
  words: readonly Word[],
  promise: (keys: Keys) => number,
  size: number,
): Work<readonly Word[]> {
  if (words.length <= size) return words;
  const scores = new Uint8Array(words.length);
  const tally = new Uint32Array(256);
  let scored = 0;
  yield* visit(words, ({ keys }) => {
    const score = promise(keys);
    scores[scored++] = score;
    tally[score] = (tally[score] ?? 0) + 1;
  });
  let cutoff = 255;
  let room = size;
  while (room > (tally[cutoff] ?? 0)) room -= tally[cutoff--] ?? 0;
  return words.filter((_, index) => {
    const score = scores[index] ?? 0;
    return score > cutoff || (score === cutoff && room-- > 0);
  });
}

// Most alphabets fit 32 slots. If two letters share a slot, the estimate is only a little worse.
const slotOf = (keys: Keys, at: number) =>
  (typeof keys === "string" ? keys.charCodeAt(at) : (keys[at]?.codePointAt(0) ?? 0)) & 31;

/** A quick estimate from 0 to 255: a letter tells most when half of the answers have it. */
function promiseAmong(answers: readonly Word[]): (keys: Keys) => number {
  const { length } = itemAt(answers, 0).keys;
  const anywhere = new Float64Array(32);
  const inPlace = new Float64Array(32 * length);
  for (const { keys } of answers) {
    for (let at = 0, seen = 0; at < length; at++) {
      const slot = slotOf(keys, at);
      inPlace[at * 32 + slot] = (inPlace[at * 32 + slot] ?? 0) + 1;
      if (!(seen & (1 << slot))) anywhere[slot] = (anywhere[slot] ?? 0) + 1;
      seen |= 1 << slot;
    }
  }
  const evenness = (count: number) => (count / answers.length) * (1 - count / answers.length);
  const [letterWorth, placeWorth] = [anywhere.map(evenness), inPlace.map(evenness)];
  return (keys) => {
    let worth = 0;
    for (let at = 0, seen = 0; at < length; at++) {
      const slot = slotOf(keys, at);
      worth += placeWorth[at * 32 + slot] ?? 0;
      if (!(seen & (1 << slot))) worth += letterWorth[slot] ?? 0;
      seen |= 1 << slot;
    }
    return Math.floor((worth / length) * 510);
  };
}

/** One bit for each position that holds the letter. A word has at most eight. */
function placesOf(letter: string, keys: Keys): number {
  let places = 0;
  for (let at = 0; at < keys.length; at++) if (keys[at] === letter) places |= 1 << at;
  return places;
}

// A letter's marks depend only on its places in the guess and in the answer, so they are looked up:
// correct places in the low byte and present ones in the high byte. At most 256 rows of 256.
const markRows: Uint16Array[] = [];

function marksFor(guessed: number): Uint16Array {
  return (markRows[guessed] ??= new Uint16Array(256).map((_, actual) => {
    let [unmarked, copies, present] = [guessed & ~actual, actual & ~guessed, 0];
    for (; unmarked && copies; unmarked &= unmarked - 1, copies &= copies - 1) {
      present |= unmarked & -unmarked;
    }
    return (guessed & actual) | (present << 8);
  }));
}

/** Makes the measure of a guess: its groups, and the sum of their squared sizes. */
export function* splitter(
  answers: readonly Pick<Word, "keys">[],
): Work<(guess: Keys) => { groups: number; crowding: number }> {
  const placesByLetter = new Map<string, Uint8Array>();
  let row = 0;
  yield* visit(answers, ({ keys }) => {
    for (const letter of keys) {
      const column = placesByLetter.get(letter) ?? new Uint8Array(answers.length);
      placesByLetter.set(letter, column);
      column[row] = placesOf(letter, keys);
    }
    row++;
  });

  const marks = new Uint16Array(answers.length);
  const sizes = new Uint16Array(1 << 16);
  return (guess) => {
    for (let at = 0; at < guess.length; at++) {
      const letter = guess[at] ?? "";
      const column = placesByLetter.get(letter);
      if (!column) continue;
      const lookUp = marksFor(placesOf(letter, guess));
      for (let i = 0; i < marks.length; i++) {
        marks[i] = (marks[i] ?? 0) | (lookUp[column[i] ?? 0] ?? 0);
      }
    }
    let groups = 0;
    let crowding = 0;
    for (let i = 0; i < marks.length; i++) {
      const size = sizes[marks[i] ?? 0] ?? 0;
      if (size === 0) groups++;
      crowding += 2 * size + 1;
      sizes[marks[i] ?? 0] = size + 1;
    }
    for (let i = 0; i < marks.length; i++) {
      sizes[marks[i] ?? 0] = 0;
      marks[i] = 0;
    }
    return { groups, crowding };
  };
}
