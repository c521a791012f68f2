// Runs the Postman collection and the Python bot against a server of their own.
import assert from "node:assert/strict";
import { join } from "node:path";
import { packageFile } from "../../src/package-files";
import { spawnServer } from "../lib/parlor";
import { type Command, install, launch } from "../lib/programs";
import { runChecks, runScript } from "../lib/script";

const POSTMAN = packageFile("examples", "postman");
const NEWMAN = join(POSTMAN, "node_modules/newman/bin/newman.js");
const COLLECTION = join(POSTMAN, "parlor.postman_collection.json");
const TIME_LIMIT_MS = 5 * 60_000;

/** Without the caller's settings, so that no proxy comes between a client and the server. */
async function expectToPass(client: Command): Promise<void> {
  const { code, stderr } = await launch(client, {}, { stdio: "inherit", timeout: TIME_LIMIT_MS })
    .ended;
  assert.equal(code, 0, stderr || undefined);
}

runScript(async () => {
  await install(POSTMAN);
  const { url } = await spawnServer();
  await runChecks({
    "the Postman collection": () =>
      expectToPass([process.execPath, NEWMAN, "run", COLLECTION, "--env-var", `baseUrl=${url}`]),
    "the Hangman bot": () =>
      expectToPass(["python3", packageFile("examples", "hangman_bot.py"), url]),
  });
});
