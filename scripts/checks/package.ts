// Installs Parlor in the three ways that hosts do, and plays with each: from a packed tarball, from a
// git URL, and from a clone by a hosting platform's install, build, prune and start.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packageFile } from "../../src/package-files";
import { scratchFolder } from "../lib/cleanup";
import { spawnServer } from "../lib/parlor";
import { run, type Settings } from "../lib/programs";
import { call, expectToPlay, post, read } from "../lib/requests";
import { runChecks, runScript } from "../lib/script";

const SQLITE = packageFile("node_modules/better-sqlite3");
const { version: SQLITE_VERSION } = JSON.parse(
  readFileSync(join(SQLITE, "package.json"), "utf8"),
) as { version: string };
const QUIET = { npm_config_loglevel: "error", npm_config_audit: "false", npm_config_fund: "false" };

const npm = (cwd: string, args: string[], env?: Settings) =>
  run(
    ["npm", ...args],
    { cwd, stdio: ["ignore", "ignore", "inherit"] },
    { ...QUIET, npm_config_prefer_offline: "true", ...env },
  );

/** SQLite can take minutes to compile, so installs get the checkout's build of it as a prebuilt one. */
function prebuiltSqlite(): Settings {
  const folder = scratchFolder();
  const { versions, platform, arch } = process;
  const name = `better-sqlite3-v${SQLITE_VERSION}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  const addon = ["-C", SQLITE, "build/Release/better_sqlite3.node"];
  execFileSync("tar", ["-czf", join(folder, name), ...addon]);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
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

function gitUrl(): string {
  const cwd = clone();
  const author = ["-c", "user.name=Check", "-c", "user.email=check@example.com"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Check"]]) {
    execFileSync("git", args, { cwd, stdio: "ignore" });
  }
  return `git+${pathToFileURL(cwd).href}`;
}

async function installAndServe(source: string): Promise<void> {
  const folder = scratchFolder();
  const overrides = { "better-sqlite3": SQLITE_VERSION };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ overrides }));
  // With --engine-strict, a dependency that doesn't allow this version of Node fails the install.
  await npm(folder, ["install", "--engine-strict", source], prebuiltSqlite());
  for (const tool of ["typescript", "vite", "parlor/web", "parlor/src"]) {
    assert.ok(!existsSync(join(folder, "node_modules", tool)), `${tool} was installed`);
  }

  const server = await spawnServer({}, [join(folder, "node_modules/.bin/parlor"), "serve"]);
  await useEverything(server.url);
  assert.equal(await server.stop(), 0);
  assert.deepEqual(readdirSync(server.cwd), ["parlor.db"]);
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
  const page = await (await call(`${url}/play/`)).text();
  const files = [...page.matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map(([, file = ""]) => file);
  assert.ok(
    files.some((file) => file.endsWith(".js")),
    `The app is not at /play/: ${page}`,
  );
  for (const file of files) await expectOk(call(`${url}/play/${file}`));
  const { token } = await read(post(`${url}/players`, "name=Ada"));
  await expectOk(post(`${url}/word-lists`, "melon\nlemon", { Authorization: `Bearer ${token}` }));
}

const CHECKS = {
  "the tarball installs, and serves from another directory": async () =>
    installAndServe(await pack()),

  "so does a git URL": () => installAndServe(gitUrl()),

  async "in production a clone installs, builds and prunes, and then starts without installing"() {
    const cwd = clone();
    const production = { NODE_ENV: "production" };
    const hasTools = () => existsSync(join(cwd, "node_modules/typescript"));
    await npm(cwd, ["ci"], { ...production, ...prebuiltSqlite() });
    assert.ok(!hasTools());
    await npm(cwd, ["run", "build"], production);
    await npm(cwd, ["prune", "--omit=dev"], production);
    rmSync(join(cwd, "web/node_modules"), { recursive: true });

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
