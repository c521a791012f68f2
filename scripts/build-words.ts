// Builds the generated word files in data/. With --check it only reports the stale ones.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBaseWords } from "./words/base-words";
import { isBlocked } from "./words/blocklist";
import { rateDifficulty } from "./words/difficulty";
import { readPackageWords, readScowlTiers } from "./words/sources";

const RAREST_SECRET_TIER = 35;

function buildFiles(): Record<string, string[]> {
  const tiers = readScowlTiers();
  const dictionary = new Set(readPackageWords("an-array-of-english-words/index.json"));
  const common = [...tiers].filter(([, tier]) => tier <= RAREST_SECRET_TIER).map(([word]) => word);
  const secrets = findBaseWords(common).filter(
    (word) => /^[A-Z]{4,12}$/.test(word) && dictionary.has(word) && !isBlocked(word),
  );
  const vocabulary = [...tiers].filter(([word]) => !isBlocked(word));
  const unsuggested = [...dictionary].filter((word) => /^.{4,8}$/.test(word) && isBlocked(word));
  return {
    "data/secret-words.tsv": ["answer\tdifficulty", ...sortedRows(rateDifficulty(secrets, tiers))],
    "data/english-words.tsv": ["word\ttier", ...sortedRows(vocabulary)],
    "data/unsuggested-words.txt": unsuggested.sort(),
  };
}

function sortedRows(rows: (string | number)[][]): string[] {
  return rows.map((row) => row.join("\t")).sort();
}

const options = process.argv.slice(2);
if (options.some((option) => option !== "--check")) {
  console.error("Usage: npx tsx scripts/build-words.ts [--check]");
  process.exit(2);
}

for (const [file, lines] of Object.entries(buildFiles())) {
  const path = join(__dirname, "..", file);
  const text = `${lines.join("\n")}\n`;
  if (!options.includes("--check")) {
    writeFileSync(path, text);
    console.log(`Wrote ${file} (${lines.length} lines).`);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${file} is stale. Run: npx tsx scripts/build-words.ts`);
    process.exitCode = 1;
  }
}
