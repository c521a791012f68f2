import type { RatedEntry } from "./entry";

/** The same array is handed out each time, so an index of it can be kept in a `WeakMap`. */
export type WordPool = readonly RatedEntry[];

/** How well known a built-in secret is. Each level includes those before it. */
export const VOCABULARY_LEVELS = ["basic", "everyday", "wide"] as const;
export type VocabularyLevel = (typeof VOCABULARY_LEVELS)[number];
export const DEFAULT_LEVEL = "everyday";

export interface ReadingWord {
  readonly word: string;
  /** 10 for the commonest words, up to 50 for rare ones. */
  readonly tier: number;
}

/** One language's words that ship with Parlor, in upper case. Each part is loaded when first asked for. */
export interface BuiltInWords {
  /** The secrets of a level, or all of them. Themed words have a category and a clue. */
  readonly stocks: Readonly<Record<"common" | "themed", (level?: VocabularyLevel) => WordPool>>;
  /** The guesses of one length that hints choose among, folded by the language's alphabet. */
  readonly dictionary: (length: number) => ReadonlySet<string>;
  /** A word of the dictionary as it is written, with its accents. */
  readonly spelling: (folded: string) => string;
  /** The other accepted guesses, which no hint offers: each as it is written, by its folded form. */
  readonly rareGuesses: (length: number) => ReadonlyMap<string, string>;
  /** Dictionary words, folded, that are accepted as guesses but that a hint must not offer. */
  readonly unsuggested: () => ReadonlySet<string>;
  /** Everyday words, short and inflected ones included, for reading phrases. */
  readonly reading: () => readonly ReadingWord[];
}

/** What hints and computer players may read. It never holds a set answer or the host's file. */
export interface Lexicon {
  /** The game's word list, if it has one. */
  readonly list: WordPool | null;
  /** Those of the game's language, if it has any. */
  readonly builtIn: BuiltInWords | null;
  /** Whether a word that was put together from letters is unfit to offer. */
  readonly isBlocked: (word: string) => boolean;
}

/** Puts asterisks for each offensive word of a text, unless the answer has that word too. */
export type MaskOffensive = (text: string, answer: string) => string;

/** The levels that a game may draw from. It takes the first at which enough words fit. */
export function levelsFor(chosen: VocabularyLevel | undefined): readonly VocabularyLevel[] {
  return chosen ? [chosen] : [DEFAULT_LEVEL, "wide"];
}
