import { LRUCache } from "lru-cache";
import type { Alphabet } from "../letters/alphabet";
import { ENGLISH, isEnglish } from "../letters/language";
import { A_TO_Z, characters, isLetter, toPuzzleCase } from "../letters/letters";
import { parseLetter } from "../letters/puzzle";
import { isRefusal } from "../refusal";
import type { WordPool } from "../entries/lexicon";
import type { Work } from "../work";
import { sample, weighLetters, WORDS_TO_WEIGH } from "./odds";

const ENGLISH_BY_FREQUENCY: readonly string[] = characters("ETAOINSRHLDCUMFPGWYBVKXJQZ");

// prettier-ignore
const SCRIPTS = [
  "Cyrl", "Grek", "Arab", "Hebr", "Armn", "Geor", "Deva", "Beng", "Guru", "Gujr", "Taml", "Telu",
  "Knda", "Mlym", "Sinh", "Thai", "Laoo", "Khmr", "Mymr", "Ethi", "Hang", "Hira", "Kana", "Hani",
].map((code) => ({ code, letter: new RegExp(`\\p{Script=${code}}`, "u") }));

const LAST_LATIN_CODE_POINT = 0x1dfff;
const lettersByLanguage = new LRUCache<string, readonly string[]>({ max: 32 });
let latinLetters: readonly string[] | undefined;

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
