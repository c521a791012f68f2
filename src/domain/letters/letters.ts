import { type Message, message } from "../message";
import { withoutLigatures } from "./ligatures";

export const HIDDEN = "_";
export const A_TO_Z: readonly string[] = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

/**
 * The source of a regular expression for one letter. Unicode also files under letters some
 * apostrophes and accents (ʻ, ʼ, ˊ), the Arabic stretching stroke and a few blanks.
 */
export const LETTER = String.raw`[^\P{L}\u02B9-\u02EE\u0374\u0559\u0640\u07F4\u07F5\p{DI}]`;

const ONE_LETTER = new RegExp(`^${LETTER}$`, "u");
const ANY_LETTER = new RegExp(LETTER, "u");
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

/** How much of a pattern's letters can be seen, from 0 to 1. */
export function shareShowing(pattern: string): number {
  const shown = countLetters(pattern);
  return shown / (shown + characters(pattern).filter((cell) => cell === HIDDEN).length);
}

/** Without the controls, such as U+202E, that would turn around whatever text comes after. */
export function withoutBidi(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, "");
}

/** Trims, collapses white space, composes accents and drops what would turn text around. */
export function tidy(text: string): string {
  return withoutBidi(text).normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Tidy upper case with one position for each letter: `œ` becomes `OE`, but `ß` not `SS`. */
export function toPuzzleCase(text: string, language: string): string {
  const tidied = tidy(text);
  const locale = DOTTED_CAPITAL_I.test(language) ? "tr" : undefined;
  if (!locale && isPlainAscii(tidied)) return tidied.toUpperCase();
  const capitals = characters(withoutLigatures(tidied, language)).map((character) => {
    const capital = locale ? character.toLocaleUpperCase(locale) : character.toUpperCase();
    return capital.length === character.length ? capital : character;
  });
  return capitals.join("").normalize("NFC");
}

/** Why no word game could use this answer, or null if one could. */
export function whyUnplayable(answer: string): Message | null {
  if (!ANY_LETTER.test(answer)) return message("unplayable.no-letter");
  if (answer.includes(HIDDEN)) return message("unplayable.has-blank", { blank: HIDDEN });
  return null;
}
