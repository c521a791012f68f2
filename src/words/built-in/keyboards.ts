import { LRUCache } from "lru-cache";
import { type Alphabet, alphabetOf } from "../../domain/letters/alphabet";
import { characters } from "../../domain/letters/letters";
import { type Script, scriptOf } from "../../domain/letters/scripts";
import { once, readTable } from "./files";

/** By language tag. A whole script has a tag such as `und-Cyrl`. */
const lettersByTag = once(
  () => new Map(readTable("letters.tsv", ([tag = "", letters = ""]) => [tag, letters] as const)),
);

const keyboards = new LRUCache<string, { readonly keys: readonly string[] | null }>({ max: 256 });

/**
 * The letters to offer for an answer in these scripts: the language's, or else the whole script's.
 * Null if there are too many. It never sees the answer, so it can tell nothing more of it.
 */
export function keyboardFor(
  language: string,
  scripts: readonly Script[],
): readonly string[] | null {
  const [script] = scripts;
  if (script === undefined || scripts.length > 1) return null;
  const name = `${language} ${script}`;
  const known = keyboards.get(name);
  if (known) return known.keys;
  const letters = lettersOf(language, script);
  const keys = letters ? oneOfEach(letters, alphabetOf(language)) : null;
  keyboards.set(name, { keys });
  return keys;
}

function lettersOf(tag: string, script: Script): string | undefined {
  const locale = new Intl.Locale(tag);
  return [`${locale.language}-${locale.script}`, locale.language, `und-${script}`]
    .map((name) => lettersByTag().get(name))
    .find((letters) => letters !== undefined && scriptOf(characters(letters)[0] ?? "") === script);
}

/** In order, and without those that a game takes for an earlier one. */
export function oneOfEach(letters: string, alphabet: Alphabet): string[] {
  const plain = characters(letters).map((letter) => alphabet.base(letter));
  const firstOfEach = new Map(plain.toReversed().map((letter) => [alphabet.key(letter), letter]));
  return alphabet.sort([...firstOfEach.values()]);
}
