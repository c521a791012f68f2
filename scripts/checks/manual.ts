// Runs the manual's commands and TypeScript as they are written.   npm run test:manual -- [--postgres]
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../lib/cleanup";
import { blocksOf } from "../lib/manual";
import { spawnServer } from "../lib/parlor";
import { startCluster } from "../lib/postgres";
import { launch } from "../lib/programs";
import { runChecks, runScript } from "../lib/script";
import { runTypeScriptOn } from "./manual-typescript";

/** By page, some of what its commands must print. */
const WALKS: Record<string, RegExp[]> = {
  "groups.md": [
    /^\w{4}-\w{4}-\w{4} {2}Pupil 30$/m,
    /^Zoë +member +yes/m,
    /^Second teacher +owner/m,
    /^You:\n +1 +Kim/m,
  ],
  "playing-together.md": [
    /^Ben joined\./m,
    /^Seat 0: open\nSeat 1: Dee\nSeat 2: Eve\nSeat 3: open$/m,
    /^Dee ran out of time\. It is Eve's turn\./m,
    /Round 2 of 5\./,
    /^The host skipped Red team's turn\..* Letter 2 is U\.$/m,
    /^A steal! Blue team found the word/m,
    /^Round: 1 of 3\nSecret word: M - - - -$/m,
    /^ +1 +Bot A +1658 +484 +1$/m,
    /^X: Ada \(1 won, 0 lost, 0 drawn; rating \+158\)/m,
  ],
  "bots.md": [/^(seed \d: (won|lost) with \d misses\n){3}$/],
  "challenges.md": [
    /^Ann +1 +1 +8 +8\nZoë +0 +0 +0$/m,
    /^ +1 +COMET +1 +1 +1 with 1 /m,
    /^data: .*"currentPuzzle":1,"playing":0,"finished":1/m,
    /^ +8 +[\d-]{10} +HOLLY/m,
    /^\[1\]\nParlor Lingo #1$/m,
  ],
  "term.md": [
    /^\w+ +0042 +Ann +50\n\w+ +Zoë +0$/m,
    /^ORBIT +A way round +en +weak +1 +0 /m,
    /^ORBIT +A way round +en +learning +2 +1 /m,
    /^COMET +en +0 +1 +0$/m,
    /^Challenge: Revision\n(.+\n)+Puzzles: 2$/m,
    /^Challenge: Week 1\n(.+\n)+Puzzles: 2$/m,
    /^\{"name":"Ann","moved":true\}$/m,
  ],
};

const TYPED_OUTPUT = /_[^\n]*\nParlor Hangman\n.*\nKim\n3 words typed, and 2 from the file\n$/s;

async function walk(url: string, page: string, expected: readonly RegExp[]): Promise<void> {
  // curl's own settings send localhost:3000 to this server, and make a refusal fail the script.
  const cwd = scratchFolder();
  const settings = [
    `connect-to = "localhost:3000:${new URL(url).host}"`,
    "fail-with-body",
    "show-error",
    'noproxy = "*"',
  ];
  writeFileSync(join(cwd, ".curlrc"), settings.join("\n"));
  const script = blocksOf(page, "sh").join("");
  const { code, stdout, stderr } = await launch(
    ["bash", "--norc", "-euo", "pipefail", "-c", script],
    { CURL_HOME: cwd },
    { cwd },
  ).ended;
  if (process.argv.includes("--show")) console.log(stdout);
  assert.deepEqual([code, stderr], [0, ""], `${stdout}\n${stderr}`);
  for (const pattern of expected) assert.match(stdout, pattern);
}

runScript(async () => {
  const database = process.argv.includes("--postgres") && (await startCluster());
  const { url } = await spawnServer(database ? { DATABASE_URL: database.url } : {});
  const walks = Object.entries(WALKS).map(
    ([page, expected]) => [`docs/${page}`, () => walk(url, page, expected)] as const,
  );
  await runChecks(Object.fromEntries(walks));
  if (database) return;
  await runChecks({
    "the TypeScript in docs/frontend.md": async () =>
      assert.match(await runTypeScriptOn("frontend.md", url), TYPED_OUTPUT),
  });
});
