import {
  DEFAULT_LEVEL,
  type Lexicon,
  type VocabularyLevel,
  type WordPool,
} from "../entries/lexicon";

interface Known {
  readonly vocabulary?: VocabularyLevel;
  readonly clue?: string | null;
}

/** Where to look for an answer, the likeliest place first. A set answer may be of any level. */
export function likelyPools(
  { list, builtIn }: Lexicon,
  stock: "common" | "themed",
  { vocabulary = DEFAULT_LEVEL, clue }: Known,
): WordPool[] {
  if (list) return [list];
  if (!builtIn) return [];
  const all = builtIn.stocks[stock]();
  // With a clue, search every level at once: the clue narrows the words better than the level would.
  return clue || vocabulary === "wide" ? [all] : [builtIn.stocks[stock](vocabulary), all];
}
