// Runs the Postman collection, the MCP server and the example bots against a server of their own.
import assert from "node:assert/strict";
import { join } from "node:path";
import { packageFile } from "../../src/package-files";
import { spawnServer } from "../lib/parlor";
import { type Command, install, launch, type Settings } from "../lib/programs";
import { runChecks, runScript } from "../lib/script";

const POSTMAN = packageFile("examples", "postman");
const NEWMAN = join(POSTMAN, "node_modules/newman/bin/newman.js");
const COLLECTION = join(POSTMAN, "parlor.postman_collection.json");
const MCP = packageFile("examples", "mcp");
const TIME_LIMIT_MS = 5 * 60_000;

/** Without the caller's settings, so that no proxy comes between a client and the server. */
async function expectToPass(client: Command, env: Settings = {}): Promise<void> {
  const { code, stderr } = await launch(client, env, { stdio: "inherit", timeout: TIME_LIMIT_MS })
    .ended;
  assert.equal(code, 0, stderr || undefined);
}

async function expectToChat(url: string): Promise<void> {
  const guesses = ["crane", "moist", "bulky", "fudge", "whelp"].map((word) => `kim: ${word}`);
  const chat = ["kim: today", "kim: zzzzz", ...guesses, "lee: today", "lee: top"];
  const command: Command = ["python3", packageFile("examples", "daily_bot.py"), url];
  const bot = launch(command, { PYTHONUTF8: "1" }, { timeout: TIME_LIMIT_MS });
  bot.child.stdin?.end(chat.join("\n"));
  const { code, stdout, stderr } = await bot.ended;
  assert.equal(code, 0, stderr);
  for (const said of [
    /not in the dictionary/,
    /Parlor Lingo #1\n[^@]+Your streak: [01]/,
    /@lee\n\w_{4}, with 5/,
    /^ +1 +kim/m,
  ]) {
    assert.match(stdout, said);
  }
}

/** On a server of its own, since the league may use up an address's requests for the minute. */
async function expectToRank(): Promise<void> {
  const { url } = await spawnServer();
  const command: Command = ["python3", packageFile("examples", "round_robin.py"), url];
  const { code, stdout, stderr } = await launch(command, {}, { timeout: TIME_LIMIT_MS }).ended;
  console.log(stdout);
  assert.equal(code, 0, stderr);
  // The bots slip at random, so any order is possible. Each must be rated for all of its 88 games.
  const rows = [...stdout.matchAll(/^ +\d+ +(Perfect|Careless \d+%|Random) +(\d+) +\d+ +88$/gm)];
  assert.equal(new Set(rows.map(([, name]) => name)).size, 12, "A bot, or a game, is not rated");
  const ratings = rows.map(([, , rating]) => Number(rating));
  assert(new Set(ratings).size > 1, "The games changed no rating");
}

runScript(async () => {
  await install(POSTMAN);
  await install(MCP);
  const { url } = await spawnServer();
  await runChecks({
    "the Postman collection": () =>
      expectToPass([process.execPath, NEWMAN, "run", COLLECTION, "--env-var", `baseUrl=${url}`]),
    "the MCP server": () =>
      expectToPass([process.execPath, "--test", join(MCP, "server.test.js")], { PARLOR_URL: url }),
    "the daily bot": () => expectToChat(url),
    "the bot league": () => expectToRank(),
    "the Hangman bot": () =>
      expectToPass(["python3", packageFile("examples", "hangman_bot.py"), url]),
  });
});
