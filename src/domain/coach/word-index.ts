import type { Alphabet } from "../letters/alphabet";
import type { RatedEntry } from "../entries/entry";
import { characters, HIDDEN } from "../letters/letters";
import type { EnglishWord } from "../entries/vocabulary";
import { select, visit, type Work } from "../work";

export interface Word {
  readonly text: string;
  /** The folded text, by position. It stays a string wherever a string indexes correctly. */
  readonly keys: string | readonly string[];
  /** How likely the word is, next to others from the same source. */
  readonly weight: number;
  readonly entry: RatedEntry | null;
}

/** Words by their shape, which is their pattern with every letter hidden. */
type Index = ReadonlyMap<string, readonly Word[]>;
export type Source = readonly (RatedEntry | EnglishWord)[];

// Keyed weakly, so an index goes when its list or its alphabet does.
const indexes = new WeakMap<Source, WeakMap<Alphabet, Index>>();

const shapeOf = (text: string) => text.replace(/\p{L}/gu, HIDDEN);

export function* wordsShaped(
  pattern: string,
  source: Source,
  alphabet: Alphabet,
): Work<readonly Word[]> {
  const byAlphabet = indexes.get(source) ?? new WeakMap<Alphabet, Index>();
  indexes.set(source, byAlphabet);
  const index = byAlphabet.get(alphabet) ?? (yield* buildIndex(source, alphabet));
  byAlphabet.set(alphabet, index);
  return index.get(shapeOf(pattern)) ?? [];
}

function* buildIndex(source: Source, alphabet: Alphabet): Work<Index> {
  // The source may only just have been read from its file.
  yield;
  const index = new Map<string, Word[]>();
  yield* visit(source, (item) => {
    const isEntry = "answer" in item;
    const text = isEntry ? item.answer : item.word;
    const folded = alphabet.fold(text);
    const shape = shapeOf(text);
    const words = index.get(shape) ?? [];
    index.set(shape, words);
    words.push({
      text,
      keys: /[\uD800-\uDFFF]/.test(folded) ? characters(folded) : folded,
      weight: isEntry ? 1 : (10 / item.tier) ** 3,
      entry: isEntry ? item : null,
    });
  });
  return index;
}

/** The words whose entries agree with what is public, one field at a time, as long as any do. */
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
