import type { Entry } from "../entries/entry";
import { itemAt, type Random } from "../random";
import { select, visit, type Work } from "../work";

/**
 * Draws at random, and repeats no entry until all are used. `earlier` are the answers that have been
 * given already, in order. The pool must not be empty.
 */
export function* drawInRounds(
  pool: readonly Entry[],
  earlier: readonly string[],
  count: number,
  random: Random,
): Work<Entry[]> {
  const used = yield* usedThisRound(pool, earlier);
  let bag = yield* select(pool, ({ answer }) => !used.has(answer));
  let last = earlier.at(-1);

  const drawn: Entry[] = [];
  while (drawn.length < count) {
    if (bag.length === 0) bag = [...pool];
    let at = random(bag.length);
    // A new round doesn't open with the word that closed the last.
    if (itemAt(bag, at).answer === last) at = (at + 1) % bag.length;
    const entry = itemAt(bag, at);
    bag[at] = itemAt(bag, bag.length - 1);
    bag.pop();
    drawn.push(entry);
    last = entry.answer;
  }
  return drawn;
}

function* usedThisRound(pool: readonly Entry[], earlier: readonly string[]): Work<Set<string>> {
  const used = new Set<string>();
  if (earlier.length === 0) return used;
  const answers = new Set<string>();
  yield* visit(pool, ({ answer }) => answers.add(answer));
  for (const answer of earlier) {
    if (answers.has(answer)) used.add(answer);
    if (used.size === answers.size) used.clear();
  }
  return used;
}
