import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ESLint } from "eslint";
import { build } from "vite";
import overrideConfig from "../eslint.browsers.js";
import { prepared, settled } from "./support/app.js";
import { browserTest } from "./support/browser.js";
import { inspect } from "./support/inspect.js";

async function findingsIn(cwd, files) {
  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig });
  return (await eslint.lintFiles(files)).flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => `${filePath}:${line} ${message}`),
  );
}

/** A folder whose scripts have types, by which a method is known. */
async function typedFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "parlor-safari-"));
  t.after(() => rm(folder, { recursive: true }));
  const compilerOptions = { allowJs: true, lib: ["ESNext", "DOM"], types: [] };
  await writeFile(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  return folder;
}

test("the app's source uses nothing that Safari 15.4 lacks", async () => {
  assert.deepEqual(await findingsIn(process.cwd(), ["src/**/*.{ts,tsx}"]), []);
});

test("nor do its bundle, with the dependencies, and its styles", async (t) => {
  const outDir = await typedFolder(t);
  // Scripts keep their names, for a finding that can be read. Styles are rewritten as they are minified.
  const options = { outDir, minify: false, cssMinify: true, emptyOutDir: false };
  await build({ logLevel: "warn", build: options });
  const findings = await findingsIn(outDir, ["assets/*.js", "assets/*.css"]);
  // Preact's signals use this symbol only as a property's key, which works where it is undefined.
  assert.deepEqual(
    findings.filter((finding) => !finding.includes("'Symbol.dispose'")),
    [],
  );
});

test("the check finds what Safari 15.4 lacks", async (t) => {
  const folder = await typedFolder(t);
  const samples = {
    "any.js": "AbortSignal.any([]);",
    "timeout.js": "AbortSignal.timeout(1);",
    "with.js": "[1].with(0, 2);",
    "lookbehind.js": "/(?<!a)b/.test('b');",
    "mix.css": "a { color: color-mix(in srgb, red, blue); }",
    "unit.css": "a { width: 1cqi; }",
    "subgrid.css": "a { grid-template-columns: subgrid; }",
    "nesting.css": "a { & b { color: red; } }",
  };
  for (const [name, text] of Object.entries(samples)) await writeFile(join(folder, name), text);
  for (const name of Object.keys(samples)) {
    assert.match((await findingsIn(folder, [name])).join(), /baseline|lookbehind only/i, name);
  }
});

browserTest(
  "the boards fit in a browser with no container queries or Symbol.dispose",
  async (visit) => {
    const page = await visit("#/");
    await page.route("**/*.js", async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replaceAll("Symbol.dispose", "Symbol.unknown");
      await route.fulfill({ response, body });
    });
    await page.route("**/*.css", async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replace(/container-type|cqi|subgrid/g, "unknown");
      await route.fulfill({ response, body });
    });
    await page.reload();
    await inspect(page, "old-safari-lobby");
    const boards = [
      ["hangman", "extraordinary", ".secret .tile"],
      ["wheel-of-fortune", "extraordinary board games", ".letter-board span"],
      ["lingo", "guava", ".rack .cell"],
    ];
    for (const [name, answer, tile] of boards) {
      await page.goto(page.url().replace(/#.*/, await prepared(name, { answer })));
      const { width } = await page.locator(`.table ${tile}`).first().boundingBox();
      assert(width > 25, `A tile of ${name} is ${width} pixels wide.`);
      await settled(page);
      await inspect(page, `old-safari-${name}`);
    }
  },
);
