// Sorts the catalogues, and writes the types of the English one's keys and their parameters.
// With --check, it fails if any of those files is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "@messageformat/parser";
import { packageFile } from "../src/package-files";
import { LOCALES } from "../src/wording/locales";

const catalogueOf = (locale: string) => `src/wording/locales/${locale}.json`;
const CATALOGUE = catalogueOf("en");
const TYPES = "src/domain/message.generated.ts";

type Token = ReturnType<typeof parse>[number] | { readonly type: "octothorpe" };

const TYPE_OF_FORMAT: Readonly<Record<string, string>> = {
  number: "number",
  money: "number",
  moment: "string",
  and: "readonly Text[]",
  or: "readonly Text[]",
  commas: "readonly Text[]",
  sentences: "readonly Text[]",
};

/** Each use of a parameter, with the type that it needs there. */
function usesIn(token: Token): [name: string, type: string][] {
  if (token.type === "content" || token.type === "octothorpe") return [];
  if (token.type === "argument") return [[token.arg, "Text"]];
  if (token.type === "function") {
    const type = TYPE_OF_FORMAT[token.key];
    if (!type) throw new Error(`${CATALOGUE} has the unknown format {${token.arg}, ${token.key}}`);
    return [[token.arg, type]];
  }
  const isYesOrNo = token.cases.some(({ key }) => key === "true");
  const type = token.type !== "select" ? "number" : isYesOrNo ? "boolean" : "string";
  return [[token.arg, type], ...token.cases.flatMap(({ tokens }) => tokens.flatMap(usesIn))];
}

function paramsOf(source: string): string {
  const types = new Map<string, string>();
  for (const [name, type] of parse(source).flatMap(usesIn)) {
    if (type !== "Text" || !types.has(name)) types.set(name, type);
  }
  const fields = [...types].map(([name, type]) => `${name}: ${type}`);
  return fields.length === 0 ? "null" : `{ ${fields.sort().join("; ")} }`;
}

const read = (file: string) => readFileSync(packageFile(file), "utf8");

function sortedEntries(file: string) {
  const entries = Object.entries(JSON.parse(read(file)) as Record<string, string>);
  return entries.sort(([one], [other]) => (one < other ? -1 : 1));
}

const sorted = (file: string) =>
  `${JSON.stringify(Object.fromEntries(sortedEntries(file)), null, 2)}\n`;

const files = {
  ...Object.fromEntries(LOCALES.map(catalogueOf).map((file) => [file, sorted(file)])),
  [TYPES]: [
    `// Made from ${CATALOGUE} by \`npm run generate:messages\`. Do not edit.`,
    "export interface MessageParams<Text> {",
    ...sortedEntries(CATALOGUE).map(([key, source]) => `  "${key}": ${paramsOf(source)};`),
    "}\n",
  ].join("\n"),
};

for (const [file, content] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(packageFile(file), content);
  } else if (read(file) !== content) {
    console.error(`${file} is stale. Run \`npm run generate:messages\`.`);
    process.exitCode = 1;
  }
}
