import { LRUCache } from "lru-cache";
import type { Alphabet } from "../letters/alphabet";
import type { RatedEntry } from "../entries/entry";
import { characters, HIDDEN, isLetter } from "../letters/letters";
import { respell } from "../letters/stored-spellings";
import type { ReadingWord } from "../entries/lexicon";
import { done, select, shared, visit, type Work } from "../work";

export interface Word {
  readonly text: string;
  /** The folded text, by position. It stays a string wherever a string indexes correctly. */
  readonly keys: string | readonly string[];
  /** How likely the word is, next to others from the same source. */
  readonly weight: number;
  readonly entry: RatedEntry | null;
}

export type Source = readonly (RatedEntry | ReadingWord)[];

/** The words of one shape in one language: found, or being found. */
type Shelf = () => Work<readonly Word[]>;

// In words: what a shelf costs even when it is empty, and room for some that are.
const SHELF_SIZE = 16;
const SPARE_ROOM = 256 * SHELF_SIZE;

// Keyed weakly, so an index goes when its list does. It holds only the shapes that were asked for.
const indexes = new WeakMap<Source, LRUCache<string, Shelf>>();

/** The words that have letters just where the pattern has letters or hides them. */
export function* wordsShaped(
  pattern: string,
  source: Source,
  alphabet: Alphabet,
): Work<readonly Word[]> {
  if (source.length === 0) return [];
  const index = indexes.get(source) ?? new LRUCache({ maxSize: source.length + SPARE_ROOM });
  indexes.set(source, index);

  const shape = characters(pattern).map((cell) => (isLetter(cell) ? HIDDEN : cell));
  const name = `${alphabet.language} ${shape.join("")}`;
  const known = index.get(name);
  if (known) return yield* known();

  const shelf = shared(findShaped(shape, source, alphabet));
  index.set(name, shelf, { size: SHELF_SIZE });
  const words = yield* shelf();
  index.set(name, () => done(words), { size: SHELF_SIZE + words.length });
  return words;
}

function* findShaped(shape: readonly string[], source: Source, alphabet: Alphabet): Work<Word[]> {
  // The source may only just have been read from its file.
  yield;
  const words: Word[] = [];
  yield* visit(source, (item) => {
    const isEntry = "answer" in item;
    const text = respell(isEntry ? item.answer : item.word, alphabet.language);
    if (!hasShape(text, shape)) return;
    // Keep the original string if the two are equal, so that memory holds it only once.
    const folded = alphabet.fold(text);
    words.push({
      text,
      keys: byPosition(folded === text ? text : folded),
      weight: isEntry ? 1 : (10 / item.tier) ** 3,
      entry: isEntry ? item : null,
    });
  });
  return words;
}

function byPosition(text: string): Word["keys"] {
  return /[\uD800-\uDFFF]/.test(text) ? characters(text) : text;
}

function hasShape(text: string, shape: readonly string[]): boolean {
  const cells = byPosition(text);
  return (
    cells.length === shape.length &&
    shape.every((cell, at) =>
      cell === HIDDEN ? isLetter(cells[at] ?? HIDDEN) : cell === cells[at],
    )
  );
}

/** Narrows the words by each public field in turn. A field that would leave none is ignored. */
export function* narrowed(
  words: readonly Word[],
  known: Partial<Record<"category" | "clue" | "difficulty", string | null>>,
): Work<readonly Word[]> {
  let left = words;
  for (const field of ["category", "clue", "difficulty"] as const) {
    if (!known[field]) continue;
    const matching = yield* select(left, ({ entry }) => entry?.[field] === known[field]);
    if (matching.length > 0) left = matching;
  }
  return left;
}
