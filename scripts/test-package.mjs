// Packs Parlor, installs the tarball elsewhere, and plays a move with it from a third directory.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort, scratchFolder, startChild } from "./children.mjs";

const SQLITE_ADDON = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";

const root = fileURLToPath(new URL("..", import.meta.url));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const npm = (cwd, ...args) => run(cwd, "npm", "--loglevel=error", ...args);

/** From a copy without the ignored files, so that nothing left in dist/ can stand in for a missing one. */
function pack() {
  const source = scratchFolder();
  for (const file of run(
    root,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ).split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(source, file));
  }
  symlinkSync(join(root, "node_modules"), join(source, "node_modules"));
  npm(source, "pack");
  return join(
    source,
    readdirSync(source).find((file) => file.endsWith(".tgz")),
  );
}

/** SQLite can take minutes to compile, so this reuses the checkout's build of it. */
function install(tarball) {
  const folder = scratchFolder();
  const { version } = JSON.parse(
    readFileSync(join(root, "node_modules/better-sqlite3/package.json")),
  );
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ overrides: { "better-sqlite3": version } }),
  );
  // With --engine-strict, a dependency that doesn't allow this version of Node fails the install.
  npm(
    folder,
    "install",
    "--ignore-scripts",
    "--engine-strict",
    "--prefer-offline",
    "--no-audit",
    tarball,
  );
  cpSync(join(root, SQLITE_ADDON), join(folder, SQLITE_ADDON));
  return join(folder, "node_modules/.bin/parlor");
}

const parlor = install(pack());
const cwd = scratchFolder();
const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const server = await startChild(url, [parlor, "serve", "--port", port], { cwd });

async function call(path, body) {
  const reply = await fetch(url + path, body === undefined ? {} : { method: "POST", body });
  assert.ok(reply.ok, `${path} gave ${reply.status}`);
  return reply.text();
}

const { id } = JSON.parse(await call("/games/hangman", "answer=mellow"));
assert.equal(
  JSON.parse(await call(`/games/hangman/${id}/guess`, "letter=e")).state.pattern,
  "_E____",
);

// Between them, these read the files in data/ and those that dependencies bring.
for (const { game } of JSON.parse(await call("/games")).games) {
  await call(`/games/${game}/${JSON.parse(await call(`/games/${game}`, "")).id}/hint`, "");
}
for (const path of ["/docs", "/docs/swagger-ui-bundle.js", "/dictionary?length=4"])
  await call(path);

server.kill("SIGTERM");
assert.deepEqual(await once(server, "exit"), [0, null]);
assert.deepEqual(readdirSync(cwd), ["parlor.db"]);
console.log("ok: the tarball installs, and serves a game from another directory");
