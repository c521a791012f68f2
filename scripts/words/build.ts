// Builds the generated parts of data/ and checks the spelling of the rest. With --check it writes
// nothing, and fails if a file is stale.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildAlphabets } from "./alphabets";
import { buildBlockedWords } from "./blocked";
import { buildEnglish } from "./english/build";
import { type DataFiles, dataPath } from "./files";
import { buildOffensiveWords } from "./offensive";
import { buildLanguage, findMisspellings } from "./other-languages/build";
import { OTHER_LANGUAGES } from "./other-languages/languages";

const { values: given } = parseArgs({ options: { check: { type: "boolean" } } });

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function save(files: DataFiles): void {
  for (const [file, lines] of Object.entries(files)) {
    const path = dataPath(file);
    const text = `${lines.join("\n")}\n`;
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    if (given.check) {
      fail(`data/${file} is stale. Run: npm run generate:words`);
    } else {
      writeFileSync(path, text);
      console.log(`Wrote data/${file} (${lines.length} lines).`);
    }
  }
}

async function build(): Promise<void> {
  save(buildAlphabets());
  save(buildEnglish());
  for (const language of OTHER_LANGUAGES) {
    const unknown = await findMisspellings(language);
    if (unknown.length === 0) save(await buildLanguage(language));
    else fail(`data/${language} has words that are not in the dictionary: ${unknown.join(" ")}`);
  }
  save(buildOffensiveWords());
  save(buildBlockedWords());
}

build().catch((error: Error) => fail(error.stack ?? error.message));
