import { LRUCache } from "lru-cache";
import { message } from "../message";
import { type Refusal, refuse } from "../refusal";
import { isLetter, isPlainAscii } from "./letters";

/** A writing system, by its code in ISO 15924, such as `Cyrl`. */
export type Script = string;

export const LATIN = "Latn";
const ONLY_LATIN: readonly Script[] = [LATIN];
/** All the scripts that are not named below count as one. */
const ANOTHER = "Zzzz";

// prettier-ignore
const NAMED = [
  LATIN, "Cyrl", "Grek", "Arab", "Hebr", "Armn", "Geor", "Deva", "Beng", "Guru", "Gujr", "Orya",
  "Taml", "Telu", "Knda", "Mlym", "Sinh", "Thai", "Laoo", "Khmr", "Mymr", "Tibt", "Thaa", "Syrc",
  "Ethi", "Tfng", "Nkoo", "Adlm", "Cher", "Cans", "Mong", "Bopo", "Hang",
];

const LETTERS_BY_SCRIPT: readonly (readonly [Script, RegExp])[] = [
  ...NAMED.map((script) => [script, new RegExp(`\\p{sc=${script}}`, "u")] as const),
  // か and カ are one letter, so the two kinds of kana are one script. `scx` brings in ー.
  ["Hira", /[\p{scx=Hira}\p{scx=Kana}]/u],
  ["Hani", /\p{scx=Hani}/u],
];

/** The script of one letter. A styled one, such as 𝐀, has that of the plain one. */
export function scriptOf(letter: string): Script {
  const plain = letter.normalize("NFKC");
  return LETTERS_BY_SCRIPT.find(([, letters]) => letters.test(plain))?.[0] ?? ANOTHER;
}

const remembered = new LRUCache<string, Script>({ max: 4096, memoMethod: scriptOf });

/** The scripts of a text's letters. They are sorted, so their order tells nothing of the text. */
export function scriptsOf(text: string): readonly Script[] {
  if (isPlainAscii(text)) return /[a-z]/i.test(text) ? ONLY_LATIN : [];
  const scripts = new Set<Script>();
  for (const character of text) if (isLetter(character)) scripts.add(remembered.memo(character));
  return [...scripts].sort();
}

/** Whether every letter of a text is of one of these scripts. */
export function isWrittenIn(scripts: readonly Script[], text: string): boolean {
  return scriptsOf(text).every((script) => scripts.includes(script));
}

export function isLatin(text: string): boolean {
  return isWrittenIn(ONLY_LATIN, text);
}

/** Refuses a guess with a letter that the answer can't have, as when a keyboard is set wrongly. */
export function refuseOtherScript(guess: string, answer: string): Refusal | null {
  const scripts = scriptsOf(answer);
  const letter = Array.from(guess).find((character) => !isWrittenIn(scripts, character));
  return letter ? refuse("not-a-letter", message("puzzle.other-script", { letter })) : null;
}
