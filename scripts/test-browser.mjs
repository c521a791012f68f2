// Builds examples/web and plays it in Chromium, against a Parlor of its own.
// Arguments choose test files by name: npm run test:browser -- wheel swagger
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./children.mjs";
import { findChromium } from "./web/chromium.mjs";
import {
  install,
  ROOT,
  runNode,
  runWebScript,
  startParlor,
  startServer,
  VITE,
  WEB,
} from "./web/processes.mjs";

const wanted = process.argv.slice(2);
const files = readdirSync(join(WEB, "test"))
  .filter((file) => file.endsWith(".test.js"))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)))
  .map((file) => join("test", file));
if (files.length === 0) throw new Error(`No test file's name has ${wanted.join(" or ")}.`);
const CHROMIUM = findChromium();

await install(ROOT);
await install(WEB);
await runWebScript("check");

const scratch = scratchFolder();

// The settings of a real deployment must not reach this server.
for (const name of Object.keys(process.env))
  if (name.startsWith("PARLOR_")) delete process.env[name];
const parlor = await startParlor(["--port", "0", "--database", join(scratch, "parlor.db")], {
  LOG_LEVEL: "silent",
});

const output = ["--outDir", join(scratch, "app")];
await runNode([VITE, "build", "--logLevel", "warn", "--emptyOutDir", ...output], WEB, {
  PARLOR_URL: parlor.url,
});
const app = await startServer(
  [VITE, "preview", "--host", "127.0.0.1", "--port", "0", ...output],
  WEB,
);

await runNode(["--test", "--test-concurrency=1", "--test-reporter=spec", ...files], WEB, {
  CHROMIUM,
  PARLOR_URL: parlor.url,
  APP_URL: app.url,
});
await Promise.all([app.stop(), parlor.stop()]);
