import { LRUCache } from "lru-cache";
import { A_TO_Z, characters, isLetter, isPlainAscii } from "./letters";
import { openingLetter } from "./stored-spellings";
import { collatorOf } from "./ligatures";

/** How one language tells letters apart. Everything here takes upper case. */
export interface Alphabet {
  readonly language: string;
  /** One character that stands for every letter equal to this one. Other characters stay. */
  key(character: string): string;
  /** The text with each character replaced by its key. */
  fold(text: string): string;
  /** The letter without the accents that the language ignores. */
  base(letter: string): string;
  sort(letters: readonly string[]): string[];
}

// A collator takes か for が and や for ゃ, but they spell different words.
const KANA = /^[ぁ-ゖァ-ヺ]$/;
const KATAKANA_OFFSET = 0x60;

function toHiragana(kana: string): string {
  return kana.replace(/[ァ-ヶ]/, (katakana) =>
    String.fromCharCode(katakana.charCodeAt(0) - KATAKANA_OFFSET),
  );
}

const alphabets = new LRUCache<string, Alphabet>({ max: 32, memoMethod: makeAlphabet });

export function alphabetOf(language: string): Alphabet {
  return alphabets.memo(language);
}

function makeAlphabet(language: string): Alphabet {
  const { compare } = collatorOf(language);
  const keys = new LRUCache<string, string>({ max: 4096, memoMethod: findKey });
  const sortedKeys: string[] = [];

  function base(letter: string): string {
    if (KANA.test(letter)) return letter;
    const parts = characters(letter.normalize("NFD"));
    const simplerFirst = parts.map((_, last) =>
      parts
        .slice(0, last + 1)
        .join("")
        .normalize("NFC"),
    );
    // With ß here, it is the key of ẞ too, whichever of the two is seen first.
    return [...A_TO_Z, "ß", ...simplerFirst].find((form) => compare(form, letter) === 0) ?? letter;
  }

  // A collator only compares, so equal letters are found by a binary search of those seen so far.
  function findKey(character: string): string {
    if (!isLetter(character)) return character;
    const fullWidth = character.normalize("NFKC");
    if (KANA.test(fullWidth)) return toHiragana(fullWidth);
    const first = openingLetter(character, language);
    if (first !== character) return findKey(first);
    let [low, high] = [0, sortedKeys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const known = sortedKeys[middle] ?? character;
      const order = compare(character, known);
      if (order === 0) return known;
      if (order < 0) high = middle;
      else low = middle + 1;
    }
    const newKey = base(character);
    sortedKeys.splice(low, 0, newKey);
    return newKey;
  }

  const key = (character: string) => keys.memo(character);
  const keepsAToZApart = A_TO_Z.every((letter) => key(letter) === letter);
  const foldsToItself = (text: string) => keepsAToZApart && isPlainAscii(text);

  return {
    language,
    key: (character) => (foldsToItself(character) ? character : key(character)),
    fold: (text) => (foldsToItself(text) ? text : characters(text).map(key).join("")),
    base: (letter) => (foldsToItself(letter) ? letter : base(letter)),
    sort: (letters) => letters.toSorted(compare),
  };
}
