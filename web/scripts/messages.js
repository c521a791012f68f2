// Sorts each catalogue and compiles it to a module of its own, since the app's
// Content-Security-Policy forbids compiling in the browser. Writes the types of the English one.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse } from "@messageformat/parser";

const at = (file) => new URL(`../src/locales/${file}`, import.meta.url);

/** Each use of a parameter, with the type that it needs there. */
function usesIn({ type, arg, value, cases = [] }) {
  if (type === "content") return [...value.matchAll(/<(\w+)>/g)].map(([, tag]) => [tag, "Tag"]);
  if (type === "octothorpe") return [];
  if (type === "argument") return [[arg, "Value"]];
  const choice = cases.some(({ key }) => key === "true") ? "boolean" : "string";
  const inner = cases.flatMap(({ tokens }) => tokens.flatMap(usesIn));
  return [[arg, type === "select" ? choice : "number"], ...inner];
}

function paramsOf(source) {
  const types = new Map();
  for (const [name, type] of parse(source).flatMap(usesIn)) {
    if (type !== "Value" || !types.has(name)) types.set(name, type);
  }
  const fields = [...types].map(([name, type]) => `${name}: ${type}`);
  return fields.length === 0 ? "[]" : `[params: { ${fields.join("; ")} }]`;
}

for (const file of readdirSync(at("")).filter((name) => name.endsWith(".json"))) {
  const locale = file.replace(".json", "");
  const entries = Object.entries(JSON.parse(readFileSync(at(file), "utf8")));
  const messages = Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  writeFileSync(at(file), `${JSON.stringify(messages, null, 2)}\n`);
  const code = compileModule(new MessageFormat(locale, { returnType: "values" }), messages);
  writeFileSync(at(`${locale}.generated.ts`), `// @ts-nocheck\n${code}\n`);
  if (locale !== "en") continue;
  const lines = entries.map(([key, source]) => `  "${key}": ${paramsOf(source)};\n`);
  writeFileSync(
    at("keys.generated.ts"),
    `export interface Params<Value, Tag> {\n${lines.join("")}}\n`,
  );
}
