import { alphabetOf } from "../../src/domain/letters/alphabet";
import { characters, isLetter, toPuzzleCase } from "../../src/domain/letters/letters";
import type { DataFiles } from "./files";
import { loadSource } from "./packages";

// Languages that are written with letters, few enough for one keyboard.
const LANGUAGES = (
  "af ar az be bg ca cs cy da de el en eo es et eu fi fr ga gl he hr hu hy id is it kk lt lv mk " +
  "ms mt nb nl pl pt ro ru sk sl sq sr sv sw tr uk vi"
).split(" ");

interface Characters {
  main: Record<string, { characters: { exemplarCharacters: string; index: string } }>;
}

export function buildAlphabets(): DataFiles {
  const nameIn = (locale: string, language: string) =>
    new Intl.DisplayNames(locale, { type: "language" }).of(language);
  const rows = LANGUAGES.map((language) =>
    [language, nameIn("en", language), nameIn(language, language), keyboardOf(language)].join("\t"),
  );
  return { "alphabets.tsv": ["language\tname\tnativeName\talphabet", ...rows] };
}

/** CLDR's letters for the language, less those that a game takes for an earlier one. */
function keyboardOf(language: string): string {
  const { main } = loadSource<Characters>(`cldr-misc-full/main/${language}/characters.json`);
  const { exemplarCharacters = "", index = "" } = main[language]?.characters ?? {};
  // The letters that head an index go first, as they are the plainest of their kind.
  const exemplars = toPuzzleCase(index + exemplarCharacters, language);
  const { key, base, sort } = alphabetOf(language);
  const letters = characters(exemplars).filter(isLetter).map(base);
  const firstOfEach = new Map(letters.toReversed().map((letter) => [key(letter), letter]));
  return sort([...firstOfEach.values()]).join(" ");
}
