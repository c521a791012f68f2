// Writes openapi.yaml from the files in openapi/. With --check, it fails if that file is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { ENGINES, titleOf } from "../../src/domain/games/registry";
import { packageFile } from "../../src/package-files";
import { english } from "../../src/wording/say";
import { assemble } from "./assemble";

const file = packageFile("openapi.yaml");
const games = ENGINES.map(({ name, words }) => ({
  name,
  title: english(titleOf(name)),
  hasWords: words !== undefined,
}));
const built = assemble(packageFile("openapi"), games);

if (!process.argv.includes("--check")) {
  writeFileSync(file, built);
} else if (readFileSync(file, "utf8") !== built) {
  console.error("openapi.yaml is stale. Edit the files in openapi/, and run `npm run generate`.");
  process.exitCode = 1;
}
