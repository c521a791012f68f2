import { cuss } from "cuss";
import { alphabetOf } from "../../../src/domain/letters/alphabet";
import { readList } from "../files";
import { comparisonsOf, inflectionsOf } from "./inflections";
import { readPackageWords } from "./scowl";

/** Harmless words that are spelled like an inflection of a blocked one. */
const LOOKALIKES = new Set([
  "ABIDING",
  "ASSESSED",
  "ASSESSES",
  "ASSESSING",
  "CUNNING",
  "PRICED",
  "PRICING",
  "PUDDING",
  "SPICED",
  "SPICING",
  "TESTED",
  "TESTING",
  "WHOPPING",
]);

const entries = [
  ...Object.keys(cuss).filter((word) => cuss[word] !== 0),
  ...readPackageWords("naughty-words/en.json"),
  ...readList("en", "blocklist"),
].map((entry) => wordsOf(entry).join(" "));

const blocked = new Set(
  entries
    .filter((entry) => entry !== "")
    .flatMap(formsOf)
    .filter((form) => !LOOKALIKES.has(form)),
);

const unfit = new Set(readList("en", "unfit-secrets").flatMap(formsOf));

/** Whether a word, harmless as it may be within a sentence, is no puzzle or hint for a child. */
export function isUnfitAlone(word: string): boolean {
  return unfit.has(word) || isBlocked(word);
}

/** Whether a word of the text, or a run of its words, is a blocked entry or an inflection of one. */
export function isBlocked(text: string): boolean {
  const words = wordsOf(text);
  return words.some((_, start) =>
    words
      .slice(start)
      .some((_, more) => blocked.has(words.slice(start, start + more + 1).join(" "))),
  );
}

function wordsOf(text: string): string[] {
  return (
    alphabetOf("en")
      .fold(text.toUpperCase())
      .match(/[A-Z0-9]+/g) ?? []
  );
}

function formsOf(entry: string): string[] {
  // Only after Y is -ER likely to be a comparison: elsewhere it would block BUTTER and PEER.
  const comparisons = entry.endsWith("Y") ? comparisonsOf(entry).flat() : [];
  return [entry, ...inflectionsOf(entry), ...comparisons];
}
