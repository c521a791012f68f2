import { type Attempt, countsAsWin, type Progress } from "./progress";

// The figures of a whole group, as sums of what each member adds to them.

/**
 * A puzzle number that stands for the whole challenge. It counts the members who have begun, and
 * those who have played every puzzle.
 */
export const WHOLE_CHALLENGE = 0;

export interface Count {
  readonly puzzle: number;
  /** `begun`, `ended` without a win that counts, or `won` and the number of misses. */
  readonly counter: string;
  readonly amount: number;
}

export interface Figures {
  readonly playing: number;
  readonly played: number;
  readonly won: number;
  readonly wonByMisses: readonly number[];
}

/** A member, with some or all of their attempts. */
export interface Contribution {
  readonly progress: Progress;
  readonly attempts: readonly Attempt[];
}

function countersOf(attempt: Attempt): string[] {
  if (!attempt.ending) return ["begun"];
  return ["begun", countsAsWin(attempt) ? `won ${attempt.ending.misses}` : "ended"];
}

function countsOf({ progress, attempts }: Contribution, amount: number): Count[] {
  if (!progress.isCounted) return [];
  const count = (puzzle: number, counter: string) => ({ puzzle, counter, amount });
  return [
    ...attempts.flatMap((attempt) =>
      countersOf(attempt).map((counter) => count(attempt.puzzle, counter)),
    ),
    ...(progress.begun > 0 ? [count(WHOLE_CHALLENGE, "begun")] : []),
    ...(progress.isComplete ? [count(WHOLE_CHALLENGE, "ended")] : []),
  ];
}

/**
 * What a change to one member adds to the counts. The order is fixed, because the rows are locked
 * in it.
 */
export function changeOfCounts(before: Contribution, after: Contribution): Count[] {
  const sums = new Map<string, Count>();
  for (const count of [...countsOf(before, -1), ...countsOf(after, 1)]) {
    const key = `${count.puzzle} ${count.counter}`;
    sums.set(key, { ...count, amount: count.amount + (sums.get(key)?.amount ?? 0) });
  }
  return [...sums.values()]
    .filter(({ amount }) => amount !== 0)
    .sort((one, other) => other.puzzle - one.puzzle || (one.counter < other.counter ? -1 : 1));
}

export function figuresOf(counts: readonly Count[], puzzle: number): Figures {
  const byMisses: (number | undefined)[] = [];
  let [begun, played, won] = [0, 0, 0];
  for (const { puzzle: of, counter, amount } of counts) {
    if (of !== puzzle || amount === 0) continue;
    if (counter === "begun") begun += amount;
    else played += amount;
    if (!counter.startsWith("won")) continue;
    won += amount;
    byMisses[Number(counter.slice("won ".length))] = amount;
  }
  return {
    playing: begun - played,
    played,
    won,
    wonByMisses: Array.from(byMisses, (wins) => wins ?? 0),
  };
}
