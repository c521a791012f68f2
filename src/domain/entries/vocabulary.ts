import type { RatedEntry } from "./entry";

/** The same array is handed out each time, so an index of it can be kept in a `WeakMap`. */
export type WordPool = readonly RatedEntry[];

export interface EnglishWord {
  readonly word: string;
  /** 10 for the commonest words, up to 50 for rare ones. */
  readonly tier: number;
}

/** The words that ship with Parlor, each part loaded when first asked for. All in upper case. */
export interface BuiltInWords {
  /** The common words that Hangman and Lingo draw from. */
  common(): WordPool;
  /** The words that have a category and a clue. */
  themed(): WordPool;
  /** Everyday English, short and inflected words included, for reading phrases. */
  english(): readonly EnglishWord[];
  /** Every accepted guess of one length. */
  dictionary(length: number): ReadonlySet<string>;
  /** Dictionary words that are accepted as guesses, but that a hint must not offer. */
  unsuggested(): ReadonlySet<string>;
}

/** What hints and computer players may read. It never holds a set answer or the host's file. */
export interface Vocabulary {
  /** The game's word list, if it has one. */
  readonly list: WordPool | null;
  readonly builtIn: BuiltInWords;
}
