// Builds examples/web and plays it in Chromium, against a Parlor of its own.
// Arguments choose test files by name: npm run test:browser -- wheel swagger
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { scratchFolder } from "../lib/cleanup";
import { spawnServer } from "../lib/parlor";
import { launch, run } from "../lib/programs";
import { runScript } from "../lib/script";
import { runWebScript, VITE, WEB } from "../lib/web";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The browser named by CHROMIUM, or else the first on the PATH. */
function findChromium(): string {
  const { CHROMIUM, PATH = "" } = process.env;
  const onPath = BROWSERS.flatMap((name) =>
    PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = (CHROMIUM ? [CHROMIUM] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    CHROMIUM
      ? `CHROMIUM is ${CHROMIUM}, which doesn't exist.`
      : "No Chromium is on the PATH. Install it (apt-get install chromium), or set CHROMIUM to a browser's path.",
  );
}

function testFiles(wanted: readonly string[]): string[] {
  const files = readdirSync(join(WEB, "test"))
    .filter((file) => file.endsWith(".test.js"))
    .filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));
  if (files.length === 0) throw new Error(`No test file's name has ${wanted.join(" or ")}.`);
  return files.map((file) => join("test", file));
}

/** Builds the app for that Parlor, serves it, and gives its URL. */
async function serveApp(parlorUrl: string): Promise<string> {
  const output = ["--outDir", scratchFolder()];
  await run(
    [...VITE, "build", "--logLevel", "warn", "--emptyOutDir", ...output],
    { cwd: WEB },
    { PARLOR_URL: parlorUrl },
  );
  const app = launch(
    [...VITE, "preview", "--host", "127.0.0.1", "--port", "0", ...output],
    { NO_COLOR: "1" },
    { cwd: WEB },
  );
  return app.until(() => /http:\/\/[\w.]+:\d+/.exec(app.output.stdout)?.[0]);
}

runScript(async () => {
  const files = testFiles(process.argv.slice(2));
  const CHROMIUM = findChromium();
  await runWebScript("check");
  const { url } = await spawnServer({ LOG_LEVEL: "silent" });
  const settings = { CHROMIUM, PARLOR_URL: url, APP_URL: await serveApp(url) };
  const flags = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
  await run([process.execPath, ...flags, ...files], { cwd: WEB }, settings);
});
