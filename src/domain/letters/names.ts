import { alphabetOf } from "./alphabet";
import { ENGLISH } from "./language";
import { characters, toPuzzleCase } from "./letters";

const LOOSE_ACCENT_OR_INVISIBLE = /[\u0300-\u036f]|\p{DI}/gu;

/** The same for names that differ only in case, accents or spacing. It is stored, so keep it as it is. */
export function nameKeyOf(name: string): string {
  const alphabet = alphabetOf(ENGLISH);
  const capitals = toPuzzleCase(
    name.normalize("NFKC").replace(LOOSE_ACCENT_OR_INVISIBLE, ""),
    ENGLISH,
  );
  return characters(capitals)
    .map((letter) => alphabet.base(letter))
    .join("")
    .replaceAll("ß", "SS");
}
