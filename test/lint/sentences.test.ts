import { spawnSync } from "node:child_process";
import { packageFile } from "../../src/package-files";

/** The lines that ESLint refuses under `rule`. A JavaScript file spares it loading the types. */
function refusedLines(folder, rule, lines) {
  const eslint = packageFile("node_modules/eslint/bin/eslint.js");
  const { stdout } = spawnSync(
    process.execPath,
    [eslint, "--stdin", "--stdin-filename", `src/${folder}/example.js`, "--format", "json"],
    { cwd: packageFile("."), input: lines.join("\n"), encoding: "utf8" },
  );
  const [{ messages }] = JSON.parse(stdout);
  const found = messages.filter(({ ruleId }) => ruleId === rule);
  return [...new Set(found.map(({ line }) => lines[line - 1]))];
}

const SENTENCES = [
  'refuse("forbidden", "This is not yours.");',
  'refuseField("/query/wait", "wait goes with turn=mine");',
  "detail = `You have ${count} left.`;",
  "detail = `${count} letters.`;",
  "heading = `Puzzle ${number}`;",
  'list = { name: "Word list" };',
];

const OTHER_TEXT = [
  'refuse("game-over", message("game.over"));',
  'throw new Error("No letter is left to choose");',
  'log.error({ chore }, "a chore failed");',
  'chore = { name: "purge receipts", everyMs: 1000 };',
  "key = `daily ${game}`;",
  "policy = \"img-src 'self' data:\";",
  'headers = { "Cache-Control": "public, max-age=60" };',
];

test.each(["domain", "services", "http"])("the linter refuses a sentence in %s", (folder) => {
  const lines = [...SENTENCES, ...OTHER_TEXT];
  expect(refusedLines(folder, "no-restricted-syntax", lines)).toEqual(SENTENCES);
});

test("the linter keeps the wording out of words", () => {
  const lines = ['import "../wording/say";', 'import "../domain/message";'];
  expect(refusedLines("words", "no-restricted-imports", lines)).toEqual([lines[0]]);
});
