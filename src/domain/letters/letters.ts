export const HIDDEN = "_";
export const A_TO_Z: readonly string[] = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

const ONE_LETTER = /^\p{L}$/u;
const ONLY_A_TO_Z = /^[A-Z]*$/;
const PLAIN_ASCII = /^[ -~]*$/;
// In these languages the capital of i is İ.
const DOTTED_CAPITAL_I = /^(tr|az)(-|$)/;

/** A text's positions: one for each code point. */
export function characters(text: string): string[] {
  return Array.from(text);
}

export function isLetter(character: string): boolean {
  return (
    (character >= "A" && character <= "Z" && character.length === 1) || ONE_LETTER.test(character)
  );
}

export function isPlainAscii(text: string): boolean {
  return PLAIN_ASCII.test(text);
}

export function countLetters(text: string): number {
  return ONLY_A_TO_Z.test(text) ? text.length : characters(text).filter(isLetter).length;
}

/** Trims, collapses white space and composes accents. */
export function tidy(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Tidy upper case that keeps one position for each letter, so `ß` does not become `SS`. */
export function toPuzzleCase(text: string, language: string): string {
  const tidied = tidy(text);
  const locale = DOTTED_CAPITAL_I.test(language) ? "tr" : undefined;
  if (!locale && isPlainAscii(tidied)) return tidied.toUpperCase();
  const capitals = characters(tidied).map((character) => {
    const capital = locale ? character.toLocaleUpperCase(locale) : character.toUpperCase();
    return capital.length === character.length ? capital : character;
  });
  return capitals.join("").normalize("NFC");
}

/** Why no word game could use this answer, or null if one could. */
export function whyUnplayable(answer: string): string | null {
  if (!/\p{L}/u.test(answer)) return "it has no letter";
  if (answer.includes(HIDDEN)) return `it has a "${HIDDEN}", which stands for a hidden letter`;
  return null;
}
