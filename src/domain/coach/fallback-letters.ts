import { LRUCache } from "lru-cache";
import type { Alphabet } from "../letters/alphabet";
import { ENGLISH, isEnglish } from "../letters/language";
import { A_TO_Z, characters, isLetter, toPuzzleCase } from "../letters/letters";
import { isWrittenIn, type Script, scriptOf } from "../letters/scripts";
import type { WordPool } from "../entries/lexicon";
import type { Work } from "../work";
import { sample, weighLetters, WORDS_TO_WEIGH } from "./odds";

const ENGLISH_BY_FREQUENCY: readonly string[] = characters("ETAOINSRHLDCUMFPGWYBVKXJQZ");

const LAST_LETTER_CODE_POINT = 0x323af;
const lettersByLanguage = new LRUCache<string, readonly string[]>({ max: 32 });
const lettersByScript = new Map<Script, readonly string[]>();

interface Sources {
  readonly list: WordPool | null;
  /** The answer's. A letter of any other would be refused. */
  readonly scripts: readonly Script[];
  readonly alphabet: Alphabet;
}

/**
 * The first acceptable letter that a player could type: from `preferred`, else the commonest of the
 * list, the language or the script's main language, else any letter of the script at all.
 */
export function* findLetter(
  preferred: readonly string[],
  { list, scripts, alphabet }: Sources,
  accepts: (key: string) => boolean,
): Work<string | undefined> {
  const sources = [
    () => commonestLetters(sample(list ?? [], WORDS_TO_WEIGH).map(({ answer }) => answer)),
    () => lettersOfLanguage(alphabet.language),
    ...scripts.map((script) => () => lettersOfLanguage(mainLanguageOf(script))),
    ...scripts.map((script) => () => everyLetterOf(script)),
  ];
  let letters = preferred;
  for (;;) {
    for (const letter of letters) {
      const typed = toPuzzleCase(letter, alphabet.language);
      const isLegal = isLetter(typed) && isWrittenIn(scripts, typed);
      if (isLegal && accepts(alphabet.key(typed))) return alphabet.base(typed);
      yield;
    }
    const next = sources.shift();
    if (!next) return undefined;
    letters = yield* next();
  }
}

/** For when some letter is sure to be acceptable, as one that is still hidden is. */
export function* chooseLetter(...wanted: Parameters<typeof findLetter>): Work<string> {
  const letter = yield* findLetter(...wanted);
  if (letter === undefined) throw new RangeError("No letter is left to choose");
  return letter;
}

/** The first `count` acceptable letters, or as many as there are. `preferred` come before the rest. */
export function* commonLetters(
  count: number,
  sources: Sources,
  accepts: (key: string) => boolean,
  preferred: readonly string[] = [],
): Work<string[]> {
  const letters: string[] = [];
  const isNew = (key: string) => letters.every((letter) => sources.alphabet.key(letter) !== key);
  while (letters.length < count) {
    const letter = yield* findLetter(preferred, sources, (key) => accepts(key) && isNew(key));
    if (letter === undefined) break;
    letters.push(letter);
  }
  return letters;
}

function mainLanguageOf(script: Script): string {
  return new Intl.Locale("und", { script }).maximize().language;
}

// Node ships each language's names for other languages. They serve as a sample of its spelling.
export function* lettersOfLanguage(language: string): Work<readonly string[]> {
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

function* everyLetterOf(script: Script): Work<readonly string[]> {
  const known = lettersByScript.get(script);
  if (known) return known;
  const letters: string[] = [];
  for (let point = 0; point <= LAST_LETTER_CODE_POINT; point++) {
    const character = String.fromCodePoint(point);
    if (isLetter(character) && scriptOf(character) === script) letters.push(character);
    if (point % 1024 === 0) yield;
  }
  lettersByScript.set(script, letters);
  return letters;
}
