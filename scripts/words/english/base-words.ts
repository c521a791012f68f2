import { comparisonsOf, inflectionsOf } from "./inflections";
import { readList } from "../files";

/** The words of a vocabulary that are not plurals, verb forms or comparisons of another. */
export function findBaseWords(vocabulary: string[]): string[] {
  const known = new Set(vocabulary);
  // Without the -EST form beside it, an -ER word is usually a noun such as TEACHER.
  const comparisons = vocabulary
    .flatMap(comparisonsOf)
    .filter((pair) => pair.every((form) => known.has(form)));
  const inflected = new Set([
    ...vocabulary.filter((word) => word.length > 1).flatMap(inflectionsOf),
    ...comparisons.flat(),
    ...readList("en", "not-base-words"),
  ]);
  const exceptions = new Set(readList("en", "base-words"));
  return vocabulary.filter((word) => exceptions.has(word) || !inflected.has(word));
}
