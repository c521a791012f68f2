// Builds the server and the web app into dist/, installing what that takes. It is plain JavaScript
// since it may run first.
//   --if-stale  for `npm start`: a tree that is built, even a pruned one, is left as it is
//   --if-able   for an install: one without the development tools succeeds, and builds nothing
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { canServe, installMissing, isInstallingForAScript } from "./lib/installed.mjs";

const TSC = "node_modules/typescript/bin/tsc";
const VITE = "node_modules/vite/bin/vite.js";

function runNode(args, options) {
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit", ...options });
  if (status !== 0) process.exit(status ?? 1);
}

const SERVER = {
  sources: ["src", "tsconfig.json"],
  stamp: "dist/.built-from",
  build() {
    const stale = existsSync("dist") ? readdirSync("dist").filter((name) => name !== "web") : [];
    for (const name of stale) rmSync(`dist/${name}`, { recursive: true });
    installMissing();
    runNode([TSC]);
    chmodSync("dist/cli.js", 0o755);
  },
};

const APP = {
  sources: ["src", "public", "scripts", "index.html", "package-lock.json", "vite.config.js"].map(
    (name) => `web/${name}`,
  ),
  stamp: "dist/web/.built-from",
  build() {
    installMissing("web");
    runNode(["scripts/messages.js"], { cwd: "web" });
    const flags = ["--logLevel", "warn", "--emptyOutDir", "--outDir", "../dist/web"];
    // With no PARLOR_URL, the app calls the Parlor that serves it.
    const env = { ...process.env, NODE_ENV: "production", PARLOR_URL: "" };
    runNode([VITE, "build", ...flags], { cwd: "web", env });
  },
};

function filesIn(path) {
  // The app's generated files come and go with its builds. The server's are committed.
  if (/^web\/.*\.generated\.ts$/.test(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/** By content, since hosting platforms copy a build without its files' times. */
function checksumOf({ sources }) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

function buildIfStale(part) {
  const checksum = checksumOf(part);
  if (existsSync(part.stamp) && readFileSync(part.stamp, "utf8") === checksum) return;
  rmSync(part.stamp, { force: true });
  part.build();
  writeFileSync(part.stamp, checksum);
}

if (process.argv.includes("--if-able")) {
  if (isInstallingForAScript() || !existsSync(TSC)) process.exit();
} else if (!process.argv.includes("--if-stale")) {
  for (const { stamp } of [SERVER, APP]) rmSync(stamp, { force: true });
} else if (!canServe()) {
  installMissing();
}
[SERVER, APP].forEach(buildIfStale);
