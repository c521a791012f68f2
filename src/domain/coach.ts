import { LRUCache } from "lru-cache";
import type { Alphabet } from "./alphabet";
import type { RatedEntry } from "./entry";
import { ENGLISH, isEnglish } from "./language";
import { A_TO_Z, characters, HIDDEN, isLetter, toPuzzleCase } from "./letters";
import { parseLetter, type PuzzleView, solutionKey } from "./puzzle";
import { isRefusal } from "./refusal";
import type { BuiltInWords, EnglishWord, WordPool } from "./vocabulary";
import { select, visit, type Work } from "./work";

// What the word games' strategies share: indexed words, reading a board, and letters to fall back on.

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
type Source = readonly (RatedEntry | EnglishWord)[];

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

/** A puzzle as the public sees it. */
export interface Board {
  readonly view: PuzzleView;
  readonly ruledOut: readonly string[];
  readonly alphabet: Alphabet;
  /** Whether a hidden position may hold the letter with this key. */
  readonly mayHide: (key: string) => boolean;
}

/** A stretch of the pattern that has hidden letters, and the words that it may be. */
export interface Gap {
  /** In UTF-16 units, as `slice` counts. */
  readonly start: number;
  readonly pattern: string;
  readonly fits: readonly Word[];
  /** All the known words of this shape, whether they fit or not. */
  readonly shaped: readonly Word[];
}

export function boardOf(
  view: PuzzleView,
  ruledOut: readonly string[],
  alphabet: Alphabet,
  isPossible?: (key: string) => boolean,
): Board {
  const guessed = new Set(view.guessedLetters.map((letter) => alphabet.key(letter)));
  return {
    view,
    ruledOut,
    alphabet,
    mayHide: (key) => !guessed.has(key) && (isPossible?.(key) ?? true),
  };
}

export function ruledOutTest({ ruledOut, alphabet }: Board): (text: string) => boolean {
  const keys = new Set(ruledOut.map((text) => solutionKey(text, alphabet)));
  return (text) => keys.size > 0 && keys.has(solutionKey(text, alphabet));
}

function* readGap(pattern: string, start: number, source: Source, board: Board): Work<Gap> {
  const cells = characters(board.alphabet.fold(pattern));
  const shown = cells.flatMap((cell, at) => (isLetter(cell) ? [at] : []));
  const hidden = cells.flatMap((cell, at) => (cell === HIDDEN ? [at] : []));
  const shaped = yield* wordsShaped(pattern, source, board.alphabet);
  const { mayHide } = board;
  const fits = yield* select(shaped, ({ keys }) => {
    for (const at of shown) if (keys[at] !== cells[at]) return false;
    for (const at of hidden) if (!mayHide(keys[at] ?? HIDDEN)) return false;
    return true;
  });
  return { start, pattern, fits, shaped };
}

/** Reads the whole puzzle as one entry of a pool. What is public about it narrows the entries. */
export function* readAsEntry(board: Board, pool: WordPool, difficulty?: string): Work<Gap> {
  const { pattern, category, clue } = board.view;
  const gap = yield* readGap(pattern, 0, pool, board);
  const isRuledOut = ruledOutTest(board);
  let fits = yield* select(gap.fits, ({ text }) => !isRuledOut(text));
  const known = { category, clue, difficulty };
  for (const field of ["category", "clue", "difficulty"] as const) {
    if (!known[field]) continue;
    const matching = yield* select(fits, ({ entry }) => entry?.[field] === known[field]);
    if (matching.length > 0) fits = matching;
  }
  return { ...gap, fits };
}

const AFTER_AN_APOSTROPHE: Source = [
  ...["S", "T", "RE", "LL", "VE"].map((word) => ({ word, tier: 10 })),
  ...["D", "M", "CLOCK"].map((word) => ({ word, tier: 20 })),
];

/** Reads each unfinished word by itself. Only English has words to read them with. */
export function* readWordByWord(board: Board, builtIn: BuiltInWords): Work<Gap[]> {
  const { pattern } = board.view;
  const english = isEnglish(board.alphabet.language) ? builtIn.english() : null;
  const gaps: Gap[] = [];
  for (const { 0: word, index } of pattern.matchAll(/[\p{L}_]+/gu)) {
    if (!word.includes(HIDDEN)) continue;
    const source = /\S['’]$/.test(pattern.slice(0, index)) ? AFTER_AN_APOSTROPHE : english;
    gaps.push(yield* readGap(word, index, english && source ? source : [], board));
  }
  return gaps;
}

export function totalWeight(words: readonly Word[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}

// More words than this hardly change how common a letter looks.
const WORDS_TO_WEIGH = 1000;

/** The letters that the fitting words would reveal, the likeliest to be there first. */
export function* likeliestLetters(gaps: readonly Gap[], board: Board): Work<string[]> {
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

function* weighLetters(words: readonly Pick<Word, "keys" | "weight">[]): Work<Map<string, number>> {
  const weights = new Map<string, number>();
  yield* visit(words, ({ keys, weight }) => {
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] ?? HIDDEN;
      if (keys.indexOf(key) === at) weights.set(key, (weights.get(key) ?? 0) + weight);
    }
  });
  return weights;
}

export const ENGLISH_BY_FREQUENCY: readonly string[] = characters("ETAOINSRHLDCUMFPGWYBVKXJQZ");

// prettier-ignore
const SCRIPTS = [
  "Cyrl", "Grek", "Arab", "Hebr", "Armn", "Geor", "Deva", "Beng", "Guru", "Gujr", "Taml", "Telu",
  "Knda", "Mlym", "Sinh", "Thai", "Laoo", "Khmr", "Mymr", "Ethi", "Hang", "Hira", "Kana", "Hani",
].map((code) => ({ code, letter: new RegExp(`\\p{Script=${code}}`, "u") }));

const LAST_LATIN_CODE_POINT = 0x1dfff;
const lettersByLanguage = new LRUCache<string, readonly string[]>({ max: 32 });
let latinLetters: readonly string[] | undefined;

/** At most `size` items, evenly spread. */
export function sample<Item>(items: readonly Item[], size: number): readonly Item[] {
  const stride = Math.ceil(items.length / size);
  if (stride <= 1) return items;
  const length = Math.ceil(items.length / stride);
  return Array.from({ length }, (_, index) => items[index * stride] as Item);
}

/**
 * The first acceptable letter that a player could type: from `preferred`, else the commonest of the
 * list, the script that is showing or the language, else any Latin letter at all.
 */
export function* chooseLetter(
  preferred: readonly string[],
  { list, pattern, alphabet }: { list: WordPool | null; pattern: string; alphabet: Alphabet },
  accepts: (key: string) => boolean,
): Work<string> {
  const sources = [
    () => commonestLetters(sample(list ?? [], WORDS_TO_WEIGH).map(({ answer }) => answer)),
    () => lettersOfLanguage(languageShowing(pattern, alphabet.language)),
    () => lettersOfLanguage(alphabet.language),
    () => lettersOfLanguage(ENGLISH),
    everyLatinLetter,
  ];
  let letters = preferred;
  for (;;) {
    for (const letter of letters) {
      const typed = parseLetter(letter, alphabet);
      if (!isRefusal(typed) && accepts(alphabet.key(typed))) return typed;
      yield;
    }
    const next = sources.shift();
    if (!next) throw new RangeError("No letter is left to choose");
    letters = yield* next();
  }
}

/** The game's language, unless the board shows a script that it is not written in. */
function languageShowing(pattern: string, language: string): string {
  const script = SCRIPTS.find(({ letter }) => letter.test(pattern))?.code;
  if (!script || script === new Intl.Locale(language).maximize().script) return language;
  return new Intl.Locale("und", { script }).maximize().language;
}

// The names that a language gives to other languages are a sample of its spelling that Node ships.
function* lettersOfLanguage(language: string): Work<readonly string[]> {
  if (isEnglish(language)) return ENGLISH_BY_FREQUENCY;
  const known = lettersByLanguage.get(language);
  if (known) return known;
  const names = new Intl.DisplayNames([language, ENGLISH], { type: "language", fallback: "none" });
  const texts: string[] = [];
  for (const first of A_TO_Z) {
    texts.push(...A_TO_Z.map((second) => toPuzzleCase(names.of(first + second) ?? "", language)));
    yield;
  }
  const letters = yield* commonestLetters(texts);
  lettersByLanguage.set(language, letters);
  return letters;
}

function* commonestLetters(texts: readonly string[]): Work<readonly string[]> {
  const weights = yield* weighLetters(texts.map((text) => ({ keys: characters(text), weight: 1 })));
  return [...weights]
    .sort(([, one], [, other]) => other - one)
    .map(([letter]) => letter)
    .filter(isLetter);
}

function* everyLatinLetter(): Work<readonly string[]> {
  if (latinLetters) return latinLetters;
  const letters: string[] = [];
  for (let point = 0; point <= LAST_LATIN_CODE_POINT; point++) {
    const character = String.fromCodePoint(point);
    if (/\p{Script=Latin}/u.test(character) && isLetter(character)) letters.push(character);
    if (point % 4096 === 0) yield;
  }
  return (latinLetters = letters);
}
