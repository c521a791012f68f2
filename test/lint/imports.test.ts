import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { packageFile } from "../../src/package-files";

/** Lints services that import only each other's types. `imports` has the one import of each file. */
function lint(imports) {
  const root = mkdtempSync(join(tmpdir(), "parlor-imports-"));
  try {
    for (const [name, imported] of Object.entries(imports)) {
      const file = join(root, "src/services", `${name}.ts`);
      const head = imported
        ? `import type { Own as Other } from "${imported}";`
        : "type Other = 1;";
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${head}\nexport interface Own { other: Other }\n`);
    }
    const depcruise = packageFile("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
    const { status, stdout } = spawnSync(
      process.execPath,
      [depcruise, "--config", packageFile(".dependency-cruiser.mjs"), "src"],
      { cwd: root, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } },
    );
    return { passed: status === 0, broken: [...new Set(stdout.match(/(?<=error )[a-z-]+/g))] };
  } finally {
    rmSync(root, { recursive: true });
  }
}

test("imports that point one way pass", () => {
  const imports = {
    "features/a/one": "../b/one",
    "features/b/one": "../../games/one",
    "games/one": "../core/one",
    "core/one": null,
  };
  expect(lint(imports)).toEqual({ passed: true, broken: [] });
});

test.each([
  ["no-circle-of-files", { "core/one": "./two", "core/two": "./one" }],
  [
    "no-circle-of-features",
    {
      "features/a/one": "../b/one",
      "features/b/one": null,
      "features/b/two": "../a/two",
      "features/a/two": null,
    },
  ],
  ["core-imports-no-game-or-feature", { "core/one": "../games/one", "games/one": null }],
  ["core-imports-no-game-or-feature", { "core/one": "../features", features: null }],
  ["games-import-no-feature", { "games/one": "../features/a/one", "features/a/one": null }],
])("%s is broken by %j", (rule, imports) => {
  expect(lint(imports)).toEqual({ passed: false, broken: [rule] });
});
