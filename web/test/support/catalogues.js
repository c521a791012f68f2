import { readdirSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import { parse } from "@messageformat/parser";

const [APP, SERVER] = ["src/locales", "../src/wording/locales"];
const read = (folder, locale) => JSON.parse(readFileSync(`${folder}/${locale}.json`, "utf8"));

export const LOCALES = readdirSync(APP)
  .filter((file) => file.endsWith(".json"))
  .map((file) => file.replace(".json", ""));

/** Says the app's sentences, so that a test can find its way in any language. */
export function sayIn(locale) {
  const [format, catalogue] = [new MessageFormat(locale), read(APP, locale)];
  return (key, params) => format.compile(catalogue[key])(params);
}

export const wordsOf = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

const textOf = (tokens) =>
  tokens.map(({ value = "", cases = [] }) => [value, ...cases.map((one) => textOf(one.tokens))]);

/** Every word of a language's two catalogues, and of its dates, lists and names for languages. */
export function vocabularyOf(locale) {
  const sentences = [APP, SERVER].flatMap((folder) => Object.values(read(folder, locale)));
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "full", timeStyle: "full" });
  const languages = new Intl.DisplayNames(locale, { type: "language" });
  const texts = [
    sentences.map((source) => textOf(parse(source))),
    Array.from({ length: 730 }, (_, half) => dates.format(half * 12 * 3_600_000)),
    new Intl.ListFormat(locale).format(["1", "2"]),
    LOCALES.map((tag) => languages.of(tag)),
  ];
  return new Set(wordsOf(texts.flat(Infinity).join(" ")));
}
