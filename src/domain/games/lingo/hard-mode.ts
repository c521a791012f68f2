import type { Word } from "../../coach/word-index";
import type { Alphabet } from "../../letters/alphabet";
import { characters } from "../../letters/letters";
import { countOf } from "./evidence";
import type { MarkedWord } from "./types";
import { type Message, message } from "../../message";

/** Something that the marks so far ask of every guess in hard mode. */
export interface Demand {
  readonly isMetBy: (keys: Word["keys"]) => boolean;
  readonly wording: Message;
}

/** Each correct letter stays in its place, and each letter is used as often as it was found. */
export function demandsOf(guesses: readonly MarkedWord[], alphabet: Alphabet): Demand[] {
  const places = new Map<number, Demand>();
  const copies = new Map<string, Demand & { readonly least: number }>();
  for (const { word, marks } of guesses) {
    const found = characters(word).filter((_, at) => marks[at] !== "absent");
    for (const [at, letter] of characters(word).entries()) {
      const key = alphabet.key(letter);
      const least = countOf(key, characters(alphabet.fold(found.join(""))));
      if (marks[at] === "correct") {
        const wording = message("lingo.must-stay", { position: at + 1, letter });
        places.set(at, { wording, isMetBy: (keys) => keys[at] === key });
      } else if (marks[at] === "present" && least > (copies.get(key)?.least ?? 0)) {
        const wording = message("lingo.must-be-used", { letter, times: least });
        copies.set(key, { least, wording, isMetBy: (keys) => countOf(key, keys) >= least });
      }
    }
  }
  return [...places.values(), ...copies.values()];
}

export function obeys(keys: Word["keys"], demands: readonly Demand[]): boolean {
  return demands.every(({ isMetBy }) => isMetBy(keys));
}
