// Builds the web app and plays it in Chromium and Firefox, as a Parlor of its own serves it.
// Arguments choose test files by name: npm run test:browser -- wheel swagger
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { newSqliteFile, scratchFolder } from "../lib/cleanup";
import { spawnServer } from "../lib/parlor";
import { startCluster } from "../lib/postgres";
import { run } from "../lib/programs";
import { runScript } from "../lib/script";
import { buildWebApp, runWebScript, WEB } from "../lib/web";

const BROWSERS = {
  CHROMIUM: ["chromium", "chromium-browser", "google-chrome", "chrome.exe"],
  FIREFOX: ["firefox-esr", "firefox", "firefox.exe"],
};

/** The browser that the variable names, or else the first of its kind on the PATH. */
function findBrowser(variable: keyof typeof BROWSERS): string {
  const { [variable]: given, PATH = "" } = process.env;
  const names = BROWSERS[variable];
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = (given ? [given] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    given
      ? `${variable} is ${given}, which doesn't exist.`
      : `No ${names[0]} is on the PATH. Install it (apt-get install ${names[0]}), or set ${variable} to a browser's path.`,
  );
}

/** The main paths of a teacher and a pupil, which are walked on PostgreSQL too. */
const ON_BOTH_DATABASES = join("test", "classroom.test.js");

function testFiles(wanted: readonly string[]): string[] {
  const files = readdirSync(join(WEB, "test"))
    .filter((file) => file.endsWith(".test.js"))
    .filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));
  if (files.length === 0) throw new Error(`No test file's name has ${wanted.join(" or ")}.`);
  return files.map((file) => join("test", file));
}

runScript(async () => {
  const files = testFiles(process.argv.slice(2));
  const CHROMIUM = findBrowser("CHROMIUM");
  const FIREFOX = files.some((file) => file.includes("firefox")) ? findBrowser("FIREFOX") : "";
  await runWebScript("check");
  const PARLOR_WEB_DIR = await buildWebApp(scratchFolder());
  const shared = { LOG_LEVEL: "silent", PARLOR_WEB_DIR, DATABASE_URL: newSqliteFile() };
  const { url } = await spawnServer(shared);
  const closed = files.some((file) => file.includes("closed"))
    ? await spawnServer({ ...shared, PARLOR_REGISTRATION: "closed" })
    : undefined;
  const flags = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
  const settings = { CHROMIUM, FIREFOX, PARLOR_URL: url, CLOSED_PARLOR_URL: closed?.url };
  await run([process.execPath, ...flags, ...files], { cwd: WEB }, settings);
  if (!files.includes(ON_BOTH_DATABASES)) return;
  const onPostgres = await spawnServer({ ...shared, DATABASE_URL: (await startCluster()).url });
  const again = [process.execPath, ...flags, ON_BOTH_DATABASES] as const;
  await run(again, { cwd: WEB }, { ...settings, PARLOR_URL: onPostgres.url });
});
