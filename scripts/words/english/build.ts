import { readTable } from "../../../src/words/built-in/files";
import { rateDifficulty } from "../difficulty";
import { type DataFiles, sortedRows } from "../files";
import { findBaseWords } from "./base-words";
import { isBlocked, isUnfitAlone } from "./blocklist";
import { readPackageWords, readScowlTiers } from "./scowl";
import { levelInContext, levelOfSecret } from "./vocabulary";

const RAREST_SECRET_TIER = 35;

export function buildEnglish(): DataFiles {
  const tiers = readScowlTiers();
  const dictionary = new Set(readPackageWords("an-array-of-english-words/index.json"));
  const common = [...tiers].filter(([, tier]) => tier <= RAREST_SECRET_TIER).map(([word]) => word);
  const secrets = findBaseWords(common).filter(
    (word) => /^[A-Z]{4,12}$/.test(word) && dictionary.has(word) && !isUnfitAlone(word),
  );
  const rated = rateDifficulty(secrets, tiers).map(([word, difficulty]) => [
    word,
    levelOfSecret(word, tiers.get(word)),
    difficulty,
  ]);
  const readable = [...tiers].filter(([word]) => !isBlocked(word));
  const unsuggested = [...dictionary].filter((word) => /^.{4,8}$/.test(word) && isUnfitAlone(word));
  return {
    "en/secret-words.tsv": ["answer\tvocabulary\tdifficulty", ...sortedRows(rated)],
    "en/themed-words.tsv": ["category\tanswer\tvocabulary\tclue", ...leveled("themed-words.tsv")],
    "en/phrases.tsv": ["category\tanswer\tvocabulary", ...leveled("phrases.tsv")],
    "en/reading-words.tsv": ["word\ttier", ...sortedRows(readable)],
    "en/unsuggested-words.txt": unsuggested.sort(),
  };
}

/** The rows of a file that is edited in place, with its `vocabulary` column filled in. */
function leveled(file: string): string[] {
  return readTable(`en/${file}`, ([category, answer = "", , ...clue]) =>
    [category, answer, levelInContext(answer), ...clue].join("\t"),
  );
}
