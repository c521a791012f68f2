// Installs Parlor in the two ways that hosts do, and plays with each: from a packed tarball, and by
// a hosting platform's install, build, prune and start.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../src/package-files";
import { scratchFolder } from "../lib/cleanup";
import { spawnServer } from "../lib/parlor";
import { run, type Settings } from "../lib/programs";
import { call, expectToPlay, post, read } from "../lib/requests";
import { runChecks, runScript } from "../lib/script";

const SQLITE = "node_modules/better-sqlite3";
const QUIET = { npm_config_loglevel: "error", npm_config_audit: "false", npm_config_fund: "false" };

const npm = (cwd: string, args: string[], env?: Settings) =>
  run(
    ["npm", ...args],
    { cwd, stdio: ["ignore", "ignore", "inherit"] },
    { ...QUIET, npm_config_prefer_offline: "true", ...env },
  );

/** SQLite can take minutes to compile, so installs skip that and take the checkout's build of it. */
function copySqliteTo(folder: string): void {
  const addon = `${SQLITE}/build/Release/better_sqlite3.node`;
  cpSync(packageFile(addon), join(folder, addon));
}

/** A copy without the ignored files, so that nothing left in dist/ can stand in for a missing one. */
function clone(): string {
  const folder = scratchFolder();
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = execFileSync("git", listing, { cwd: packageFile("."), encoding: "utf8" });
  for (const file of files.split("\0")) {
    if (file && existsSync(packageFile(file))) cpSync(packageFile(file), join(folder, file));
  }
  return folder;
}

async function pack(): Promise<string> {
  const source = clone();
  symlinkSync(packageFile("node_modules"), join(source, "node_modules"));
  await npm(source, ["pack"]);
  return join(source, readdirSync(source).find((file) => file.endsWith(".tgz")) ?? "");
}

async function installTarball(tarball: string): Promise<string> {
  const folder = scratchFolder();
  const { version } = JSON.parse(readFileSync(packageFile(SQLITE, "package.json"), "utf8")) as {
    version: string;
  };
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ overrides: { "better-sqlite3": version } }),
  );
  // With --engine-strict, a dependency that doesn't allow this version of Node fails the install.
  await npm(folder, ["install", "--ignore-scripts", "--engine-strict", tarball]);
  copySqliteTo(folder);
  return join(folder, "node_modules/.bin/parlor");
}

/** Between them, these calls read the files in data/ and those that dependencies bring. */
async function useEverything(url: string): Promise<void> {
  async function expectOk(request: Promise<Response>): Promise<void> {
    const response = await request;
    assert.ok(response.ok, `${response.url} gave ${response.status}`);
    await response.arrayBuffer();
  }
  await expectToPlay(url);
  for (const { game } of (await read(call(`${url}/games`))).games) {
    const { id } = await read(post(`${url}/games/${game}`, ""));
    await expectOk(post(`${url}/games/${game}/${id}/hint`, ""));
  }
  for (const path of ["/docs", "/docs/swagger-ui-bundle.js", "/dictionary?length=4"]) {
    await expectOk(call(url + path));
  }
  const { token } = await read(post(`${url}/players`, "name=Ada"));
  await expectOk(post(`${url}/word-lists`, "melon\nlemon", { Authorization: `Bearer ${token}` }));
}

const CHECKS = {
  async "the tarball installs, and serves from another directory"() {
    const server = await spawnServer({}, [await installTarball(await pack()), "serve"]);
    await useEverything(server.url);
    assert.equal(await server.stop(), 0);
    assert.deepEqual(readdirSync(server.cwd), ["parlor.db"]);
  },

  async "in production it installs, builds and prunes, and then starts without installing"() {
    const cwd = clone();
    const production = { NODE_ENV: "production" };
    const hasTools = () => existsSync(join(cwd, "node_modules/typescript"));
    await npm(cwd, ["ci", "--ignore-scripts"], production);
    copySqliteTo(cwd);
    // The script that `npm ci` itself runs.
    await npm(cwd, ["run", "prepare"], production);
    assert.ok(!hasTools());
    await npm(cwd, ["run", "build"], production);
    await npm(cwd, ["prune", "--omit=dev"], production);

    const offline = {
      ...production,
      npm_config_offline: "true",
      npm_config_cache: scratchFolder(),
    };
    const server = await spawnServer(offline, ["npm", "start"], { cwd, detached: true });
    await useEverything(server.url);
    assert.ok(!hasTools());
    await server.stop();
    await server.ended;
    assert.match(server.output.stdout, /"msg":"stopping"/);

    // A build of other sources is never served.
    appendFileSync(join(cwd, "src/cli.ts"), "// Changed since the build.\n");
    await npm(cwd, ["run", "prestart"], production);
    assert.match(readFileSync(join(cwd, "dist/cli.js"), "utf8"), /Changed since the build/);
  },
};

runScript(() => runChecks(CHECKS));
