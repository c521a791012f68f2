// Compiles src/ to dist/, installing what that takes. It is plain JavaScript since it may run first.
//   --if-stale  for `npm start`: a tree that is built, even a pruned one, is left as it is
//   --if-able   for an install: one without the development tools succeeds, and builds nothing
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { canServe, installMissing } from "./lib/installed.mjs";

const TSC = "node_modules/typescript/bin/tsc";
const STAMP = "dist/.built-from";

/** By content, since hosting platforms copy a build without its files' times. */
function checksumOfSources() {
  const sources = readdirSync("src", { recursive: true }).filter((file) =>
    /\.(ts|json)$/.test(file),
  );
  const hash = createHash("sha256").update(readFileSync("tsconfig.json"));
  for (const file of sources.sort()) hash.update(file).update(readFileSync(`src/${file}`));
  return hash.digest("hex");
}

const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, "utf8") === checksumOfSources();

function compile() {
  const checksum = checksumOfSources();
  rmSync("dist", { recursive: true, force: true });
  const { status } = spawnSync(process.execPath, [TSC], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, checksum);
}

if (process.argv.includes("--if-able")) {
  if (existsSync(TSC)) compile();
} else if (process.argv.includes("--if-stale")) {
  if (!canServe() || !isBuilt()) installMissing();
  if (!isBuilt()) compile();
} else {
  // An install ends with a build of its own.
  if (!installMissing() || !isBuilt()) compile();
}
