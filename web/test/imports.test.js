import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import ts from "typescript";

test("no files import each other in a circle, even for types", () => {
  const imports = new Map();
  for (const file of readdirSync("src", { recursive: true }).filter((one) => /\.tsx?$/.test(one))) {
    const { importedFiles } = ts.preProcessFile(readFileSync(join("src", file), "utf8"));
    const own = importedFiles.filter(({ fileName }) => fileName.startsWith("."));
    imports.set(
      file.replace(/(\/index)?\.tsx?$/, ""),
      own.map(({ fileName }) => join(dirname(file), fileName)),
    );
  }
  const cleared = new Set();
  function visit(file, path) {
    assert(!path.includes(file), [...path, file].join(" → "));
    if (cleared.has(file)) return;
    for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
    cleared.add(file);
  }
  for (const file of imports.keys()) visit(file, []);
});
