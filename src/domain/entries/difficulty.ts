import { DIFFICULTIES, type Entry, type RatedEntry } from "./entry";
import { characters, isLetter } from "../letters/letters";
import { itemAt } from "../random";
import { visit, type Work } from "../work";

/**
 * Splits a list into thirds, by the misses of a player who guesses that list's letters from the
 * commonest to the rarest. It needs no knowledge of the language.
 */
export function* rateEntries(entries: readonly Entry[]): Work<RatedEntry[]> {
  const lettersOf = (entry: Entry) => new Set(characters(entry.answer).filter(isLetter));

  const frequency = new Map<string, number>();
  yield* visit(entries, (entry) => {
    for (const letter of lettersOf(entry)) frequency.set(letter, (frequency.get(letter) ?? 0) + 1);
  });
  const commonestFirst = [...frequency].sort(([, one], [, other]) => other - one);
  const guessNumber = new Map(commonestFirst.map(([letter], index) => [letter, index + 1]));

  const misses: number[] = [];
  yield* visit(entries, (entry) => {
    const guesses = [...lettersOf(entry)].map((letter) => guessNumber.get(letter) ?? 0);
    misses.push(Math.max(...guesses) - guesses.length);
  });
  const sorted = Int32Array.from(misses).sort();
  const ceilings = [1, 2].map(
    (third) => sorted[Math.floor(((sorted.length - 1) * third) / 3)] ?? 0,
  );

  const rated: RatedEntry[] = [];
  yield* visit(entries, ({ answer, category, clue }) => {
    const level = ceilings.filter((ceiling) => itemAt(misses, rated.length) > ceiling).length;
    rated.push({ answer, category, clue, difficulty: itemAt(DIFFICULTIES, level) });
  });
  return rated;
}
