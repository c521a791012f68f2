import { readFileSync } from "node:fs";
import { cuss as spanishCuss } from "cuss/es";
import { cuss as frenchCuss } from "cuss/fr";
import { readList } from "../files";
import { type OtherLanguage, wordsOf } from "./languages";

const CUSS: Record<OtherLanguage, Record<string, number>> = {
  es: spanishCuss,
  fr: frenchCuss,
  de: {},
};
const PLURALS: Record<OtherLanguage, string[]> = {
  es: ["s", "es"],
  fr: ["s", "x"],
  de: ["s", "e", "n", "en"],
};

export interface Blocklist {
  /** The blocked words and phrases, in lower case. */
  readonly entries: readonly string[];
  /** The entries, or their plurals, that are in the text. */
  find(text: string): string[];
}

const plain = (text: string) => wordsOf(text.toLowerCase().replaceAll("œ", "oe")).join(" ");

export function readBlocklist(language: OtherLanguage): Blocklist {
  const naughty = readFileSync(require.resolve(`naughty-words/${language}.json`), "utf8");
  const entries = [
    ...Object.keys(CUSS[language]).filter((word) => CUSS[language][word] !== 0),
    ...(JSON.parse(naughty) as string[]),
    ...readList(language, "blocklist"),
  ].map(plain);
  const blocked = new Set(
    entries.flatMap((entry) => [entry, ...PLURALS[language].map((ending) => entry + ending)]),
  );
  const harmless = new Set(readList(language, "harmless-in-context").map(plain));

  function find(text: string): string[] {
    const words = plain(text).split(" ");
    const runs = words.flatMap((_, start) =>
      words.slice(start).map((_, more) => words.slice(start, start + more + 1).join(" ")),
    );
    return runs.filter((run) => blocked.has(run) && !(words.length > 1 && harmless.has(run)));
  }

  return { entries, find };
}
