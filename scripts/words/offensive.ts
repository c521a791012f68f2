// The whole words that no name may hold. The packages also list ordinary words, such as the Spanish
// for spoon and milk, so their entries count only where no dictionary of ours has them.
import { cuss as englishCuss } from "cuss";
import { cuss as spanishCuss } from "cuss/es";
import { cuss as frenchCuss } from "cuss/fr";
import { alphabetOf } from "../../src/domain/letters/alphabet";
import { LANGUAGES_WITH_WORDS, wordsIn } from "../../src/words/built-in";
import { readPackageWords } from "./english/scowl";
import { type DataFiles, readList } from "./files";

const ALWAYS_PROFANE = 2;
// A shorter entry is too likely to be somebody's name.
const ONE_LONG_WORD = /^\p{L}{7,}$/u;

// The rare guesses don't count, as they have many real slurs.
function isOrdinary(word: string): boolean {
  return LANGUAGES_WITH_WORDS.some((language) => {
    const folded = alphabetOf(language).fold(word.toUpperCase());
    return wordsIn(language)?.dictionary(folded.length).has(folded);
  });
}

export function buildOffensiveWords(): DataFiles {
  const listed = [
    ...[englishCuss, spanishCuss, frenchCuss].flatMap((ratings) =>
      Object.keys(ratings).filter((word) => ratings[word] === ALWAYS_PROFANE),
    ),
    ...LANGUAGES_WITH_WORDS.flatMap((language) =>
      readPackageWords(`naughty-words/${language}.json`),
    ),
  ].map((word) => word.toLowerCase());
  const kept = listed.filter((word) => ONE_LONG_WORD.test(word) && !isOrdinary(word));
  return { "offensive-words.txt": [...new Set([...kept, ...readList("", "offensive")])].sort() };
}
