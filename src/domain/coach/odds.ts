import { HIDDEN, isLetter } from "../letters/letters";
import { visit, type Work } from "../work";
import type { PuzzleBoard, Gap } from "./gaps";
import type { Word } from "./word-index";

export function totalWeight(words: readonly Word[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}

// More words than this hardly change how common a letter looks.
export const WORDS_TO_WEIGH = 1000;

/** The letters that the fitting words would reveal, the likeliest to be there first. */
export function* likeliestLetters(gaps: readonly Gap[], board: PuzzleBoard): Work<string[]> {
  const chanceOfMiss = new Map<string, number>();
  for (const gap of gaps) {
    const fits = sample(gap.fits, WORDS_TO_WEIGH);
    const total = totalWeight(fits);
    for (const [key, weight] of yield* weighLetters(fits)) {
      chanceOfMiss.set(key, (chanceOfMiss.get(key) ?? 1) * (1 - weight / total));
    }
  }
  return [...chanceOfMiss]
    .sort(([, one], [, other]) => one - other)
    .map(([key]) => key)
    .filter((key) => isLetter(key) && board.mayHide(key));
}

export function* weighLetters(
  words: readonly Pick<Word, "keys" | "weight">[],
): Work<Map<string, number>> {
  const weights = new Map<string, number>();
  yield* visit(words, ({ keys, weight }) => {
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] ?? HIDDEN;
      if (keys.indexOf(key) === at) weights.set(key, (weights.get(key) ?? 0) + weight);
    }
  });
  return weights;
}

/** At most `size` items, evenly spread. */
export function sample<Item>(items: readonly Item[], size: number): readonly Item[] {
  const stride = Math.ceil(items.length / size);
  if (stride <= 1) return items;
  const length = Math.ceil(items.length / stride);
  return Array.from({ length }, (_, index) => items[index * stride] as Item);
}
