import { readdirSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import { parse } from "@messageformat/parser";
import { packageFile } from "../../src/package-files";
import { LOCALES } from "../../src/wording/locales";
import { LANGUAGES_WITH_WORDS } from "../../src/words/built-in";

const [SERVER, APP] = ["src/wording/locales", "web/src/locales"];
const read = (folder, locale) =>
  JSON.parse(readFileSync(packageFile(`${folder}/${locale}.json`), "utf8"));

// A translation may write a plain value as a number or a time, but money and lists must stay so.
const KEPT_FORMATS = ["money", "and", "or", "commas", "sentences"];

/** The parameters and tags that a sentence uses. */
function partsOf(tokens) {
  return tokens.flatMap(({ type, value, arg, key, cases = [] }) => {
    if (type === "content") return value.match(/<\/?\w+>/g) ?? [];
    if (!arg) return [];
    const own = KEPT_FORMATS.includes(key) ? [arg, `${arg}, ${key}`] : [arg];
    return [...own, ...cases.flatMap((one) => partsOf(one.tokens))];
  });
}

/** Such as `who=computer`. A case that English doesn't have is most likely a translated name. */
function casesOf(tokens) {
  return tokens.flatMap(({ type, arg, cases = [] }) => [
    ...(type === "select" ? cases.map(({ key }) => `${arg}=${key}`) : []),
    ...cases.flatMap((one) => casesOf(one.tokens)),
  ]);
}

function faultsOf(english, translated) {
  const used = (source) => [...new Set(partsOf(parse(source)))].sort().join(" ");
  const known = new Set(Object.values(english).flatMap((source) => casesOf(parse(source))));
  return Object.keys({ ...english, ...translated }).flatMap((key) => {
    if (!translated[key]) return [`${key} is missing`];
    if (!english[key]) return [`${key} is unused`];
    const [wanted, found] = [used(english[key]), used(translated[key])];
    if (found !== wanted) return [`${key} has ${found}, not ${wanted}`];
    const strays = casesOf(parse(translated[key])).filter((one) => !known.has(one));
    return strays.map((stray) => `${key} has the case ${stray}`);
  });
}

describe.each([SERVER, APP])("%s", (folder) => {
  test("has a catalogue for each language that Parlor speaks, and no other", () => {
    const files = readdirSync(packageFile(folder)).filter((file) => file.endsWith(".json"));
    expect(files.sort()).toEqual(LOCALES.map((locale) => `${locale}.json`).sort());
  });

  test.each(LOCALES.slice(1))("%s has the keys and parameters of English", (locale) => {
    expect(faultsOf(read(folder, "en"), read(folder, locale))).toEqual([]);
  });
});

test.each(LOCALES)("the app's sentences compile in %s, and its games have words", (locale) => {
  const catalogue = read(APP, locale);
  const format = new MessageFormat(locale);
  for (const source of Object.values(catalogue)) format.compile(source);
  expect(catalogue["app.language-of-words"]).toBe(
    LANGUAGES_WITH_WORDS.includes(locale) ? locale : "en",
  );
});

test.each([
  [{}, "a is missing"],
  [{ a: "{n, money} <b>{who}</b>", z: "z" }, "z is unused"],
  [{ a: "{n, money} <b>{name}</b>" }, "a has </b> <b> n n, money name, not"],
  [{ a: "{n} <b>{who}</b>" }, "a has </b> <b> n who, not"],
  [{ a: "{n, money} {who}" }, "a has n n, money who, not"],
  [{ a: "{n, money} <b>{who, select, du {du} other {er}}</b>" }, "a has the case who=du"],
])("the check finds the fault in %j", (translated, fault) => {
  const english = { a: "{n, money} <b>{who, select, you {you} other {they}}</b>" };
  expect(faultsOf(english, translated)).toEqual([expect.stringContaining(fault)]);
});
