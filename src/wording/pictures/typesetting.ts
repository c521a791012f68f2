import { characters } from "../../domain/letters/letters";

const RIGHT_TO_LEFT_LETTER = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const RIGHT_TO_LEFT_SCRIPTS = ["Hebr", "Arab", "Syrc", "Thaa", "Nkoo"];

/** Goes by the first letter of the text, or by the language while no letter shows. */
export function isRightToLeft(text: string, language?: string): boolean {
  const letter = /\p{L}/u.exec(text)?.[0];
  if (letter) return RIGHT_TO_LEFT_LETTER.test(letter);
  const script = language && new Intl.Locale(language).maximize().script;
  return RIGHT_TO_LEFT_SCRIPTS.includes(script ?? "");
}

/** A character's width in ems. The viewer picks the font, so this errs on the wide side. */
export function emsOf(character: string): number {
  if (/[ .,:;'!ijlI]/.test(character)) return 0.36;
  if (/[mwMW@%]/.test(character)) return 1;
  if (/[A-Z&<>=+#~^]/.test(character)) return 0.78;
  if (/[ -~\p{sc=Hebrew}\p{sc=Arabic}]/u.test(character)) return 0.63;
  if (/\p{Ll}/u.test(character)) return 0.75;
  return /\p{Emoji_Presentation}/u.test(character) ? 1.3 : 1.05;
}

export function widthOf(text: string, measure = emsOf): number {
  return characters(text).reduce((width, character) => width + measure(character), 0);
}

/** The font size, made smaller if the text would be wider than `room`. */
export const sizeToFit = (text: string, size: number, room: number) =>
  Math.min(size, room / widthOf(text));

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, limit: number, measure = emsOf): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(" ")) {
    const longer = line === "" ? word : `${line} ${word}`;
    if (widthOf(longer, measure) <= limit) {
      line = longer;
      continue;
    }
    if (line !== "") lines.push(line);
    line = "";
    for (const character of word) {
      if (widthOf(line + character, measure) > limit) {
        lines.push(line);
        line = "";
      }
      line += character;
    }
  }
  return [...lines, line];
}

/** The text, cut short with an ellipsis if it is wider than `limit` ems. */
export function clip(text: string, limit: number): string {
  if (widthOf(text) <= limit) return text;
  const kept = characters(text);
  while (kept.length > 1 && widthOf(`${kept.join("")}…`) > limit) kept.pop();
  return `${kept.join("").trimEnd()}…`;
}
