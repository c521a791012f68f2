import { readdirSync } from "node:fs";
import { alphabetOf } from "../../src/domain/letters/alphabet";
import { A_TO_Z, characters, isLetter, toPuzzleCase } from "../../src/domain/letters/letters";
import { LATIN, scriptsOf } from "../../src/domain/letters/scripts";
import { oneOfEach } from "../../src/words/built-in/keyboards";
import type { DataFiles } from "./files";
import { loadSource, sourceFile } from "./packages";

// The languages that a menu offers.
const LANGUAGES = (
  "af ar az be bg ca cs cy da de el en eo es et eu fi fr ga gl he hr hu hy id is it kk lt lv mk " +
  "ms mt nb nl pl pt ro ru sk sl sq sr sv sw tr uk vi"
).split(" ");

// A whole script has the letters of the languages above and of these. Latin has only A to Z.
const MORE_OF_THEIR_SCRIPTS =
  "bn bo fa gu hi ka km kn ky lo ml mn mr my or pa si ta te tg th ur".split(" ");

// Before a game takes some for the same, as it does the accented vowels of Vietnamese.
const MOST_LETTERS = 100;
const LANGUAGE_AND_SCRIPT = /^(?!und)[a-z]+(-[A-Z][a-z]{3})?$/;

interface Characters {
  main: Record<string, { characters: { exemplarCharacters: string; index: string } }>;
}

export function buildAlphabets(): DataFiles {
  const nameIn = (locale: string, language: string) =>
    new Intl.DisplayNames(locale, { type: "language" }).of(language);
  const rows = LANGUAGES.map((language) => {
    const alphabet = oneOfEach(lettersOf(language), alphabetOf(language)).join(" ");
    return [language, nameIn("en", language), nameIn(language, language), alphabet].join("\t");
  });
  const letters = [...lettersByLanguage(), ...lettersByScript()].map((row) => row.join("\t"));
  return {
    "alphabets.tsv": ["language\tname\tnativeName\talphabet", ...rows],
    "letters.tsv": ["tag\tletters", ...letters.sort()],
  };
}

function lettersByLanguage(): (readonly [string, string])[] {
  return readdirSync(sourceFile("cldr-misc-full/main"))
    .filter((tag) => LANGUAGE_AND_SCRIPT.test(tag))
    .map((tag) => [tag, lettersOf(tag)] as const)
    .filter(([, letters]) => scriptsOf(letters).length === 1)
    .filter(([, letters]) => characters(letters).length <= MOST_LETTERS);
}

function lettersByScript(): Map<string, string> {
  const byTag = new Map<string, string>();
  for (const letters of [...LANGUAGES, ...MORE_OF_THEIR_SCRIPTS].map(lettersOf)) {
    const tag = `und-${scriptsOf(letters).join()}`;
    byTag.set(tag, withoutRepeats((byTag.get(tag) ?? "") + letters));
  }
  return byTag.set(`und-${LATIN}`, A_TO_Z.join(""));
}

/** CLDR's letters for the language, in capitals. */
function lettersOf(language: string): string {
  const { main } = loadSource<Characters>(`cldr-misc-full/main/${language}/characters.json`);
  const { exemplarCharacters = "", index = "" } = main[language]?.characters ?? {};
  // The letters that head an index go first, as they are the plainest of their kind.
  const written = (index + exemplarCharacters).replace(/\\u\w{4}/g, "");
  return withoutRepeats(characters(toPuzzleCase(written, language)).filter(isLetter).join(""));
}

const withoutRepeats = (letters: string) => [...new Set(letters)].join("");
