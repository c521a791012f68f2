import type { Alphabet } from "../../letters/alphabet";
import type { Word } from "../../coach/word-index";
import { characters, HIDDEN } from "../../letters/letters";
import type { LingoView } from "./types";

/** All that the marks and the pattern say about the answer, in folded letters. */
export interface Evidence {
  /** By position: the letter that is known to be there, and those known not to be. */
  readonly places: readonly { readonly known: string | null; readonly tried: readonly string[] }[];
  /** How many copies the answer has of each letter that was guessed. */
  readonly copies: readonly Copies[];
}

interface Copies {
  readonly letter: string;
  readonly least: number;
  readonly most: number;
}

export function evidenceOf({ pattern, guesses }: LingoView, alphabet: Alphabet): Evidence {
  const rows = guesses.map(({ word, marks }) => ({ keys: characters(alphabet.fold(word)), marks }));
  const places = characters(alphabet.fold(pattern)).map((cell, at) => ({
    known: cell === HIDDEN ? null : cell,
    tried: rows.map(({ keys }) => keys[at] ?? HIDDEN),
  }));

  const copies = [...new Set(rows.flatMap(({ keys }) => keys))].map((letter) => {
    let [least, most] = [0, places.length];
    for (const { keys, marks } of rows) {
      const own = marks.filter((_, at) => keys[at] === letter);
      const found = own.filter((mark) => mark !== "absent").length;
      least = Math.max(least, found);
      if (found < own.length) most = found;
    }
    return { letter, least, most };
  });
  return { places, copies };
}

export function countOf(letter: string, keys: Word["keys"]): number {
  let count = 0;
  for (let at = 0; at < keys.length; at++) if (keys[at] === letter) count++;
  return count;
}

export function agrees(keys: Word["keys"], { places, copies }: Evidence): boolean {
  return (
    places.every(({ known, tried }, at) =>
      known === null ? !tried.includes(keys[at] ?? HIDDEN) : keys[at] === known,
    ) &&
    copies.every(({ letter, least, most }) => {
      const count = countOf(letter, keys);
      return count >= least && count <= most;
    })
  );
}
