// The words that the coach must not spell out in a language that has no built-in words.
import { cuss as italianCuss } from "cuss/it";
import { cuss as portugueseCuss } from "cuss/pt";
import { cuss as europeanPortugueseCuss } from "cuss/pt-pt";
import { readPackageWords } from "./english/scowl";
import type { DataFiles } from "./files";

const IN_NAUGHTY_WORDS = "ar cs da eo fa fi fil hi hu it ja kab ko nl no pl pt ru sv th tr zh";
const CUSS: Record<string, Record<string, number>> = {
  it: italianCuss,
  pt: { ...portugueseCuss, ...europeanPortugueseCuss },
};
const ONE_WORD = /^[\p{L}\p{M}]+$/u;

export function buildBlockedWords(): DataFiles {
  const rows = IN_NAUGHTY_WORDS.split(" ").flatMap((language) => {
    const rated = Object.entries(CUSS[language] ?? {});
    return [
      ...readPackageWords(`naughty-words/${language}.json`),
      ...rated.filter(([, rating]) => rating > 0).map(([word]) => word),
    ]
      .filter((word) => ONE_WORD.test(word))
      .map((word) => `${language}\t${word.toLocaleLowerCase(language)}`);
  });
  return { "blocked-words.tsv": ["language\tword", ...[...new Set(rows)].sort()] };
}
