import { readFileSync } from "node:fs";
import { rateEntries } from "../domain/entries/difficulty";
import type { Stock } from "../domain/games/engine";
import { DIFFICULTIES, type Entry } from "../domain/entries/entry";
import type { BuiltInWords, EnglishWord, WordPool } from "../domain/entries/vocabulary";
import { finish } from "../domain/work";
import { packageFile } from "../package-files";

function once<Value>(load: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= load());
}

function readLines(file: string): string[] {
  return readFileSync(packageFile("data", file), "utf8").trimEnd().split(/\r?\n/);
}

function readTable<Row>(file: string, parseRow: (cells: string[]) => Row): Row[] {
  return readLines(file)
    .slice(1)
    .map((line) => parseRow(line.split("\t")));
}

function readCategorized(file: string): WordPool {
  const entries = readTable<Entry>(file, ([category = null, answer = "", clue = null]) => ({
    answer,
    category,
    clue,
  }));
  return finish(rateEntries(entries));
}

export const STOCKS: Readonly<Record<Stock, () => WordPool>> = {
  common: once(() =>
    readTable("secret-words.tsv", ([answer = "", rating]) => ({
      answer,
      category: null,
      clue: null,
      difficulty: DIFFICULTIES.find((difficulty) => difficulty === rating) ?? "normal",
    })),
  ),
  themed: once(() => readCategorized("themed-words.tsv")),
  phrases: once(() => readCategorized("phrases.tsv")),
};

const dictionaries = new Map<number, ReadonlySet<string>>();

// Scanning the JSON text for one length is quicker than parsing all 275,000 words, and keeps none
// of the others in memory.
function readDictionary(length: number): ReadonlySet<string> {
  const json = readFileSync(require.resolve("an-array-of-english-words"), "latin1");
  const quoted = json.match(new RegExp(`"[a-z]{${length}}"`, "g")) ?? [];
  const dictionary = new Set(quoted.map((word) => word.slice(1, -1).toUpperCase()));
  dictionaries.set(length, dictionary);
  return dictionary;
}

// A request waits while this is read, so its 60,000 lines are cut without an array for each.
function readEnglish(): EnglishWord[] {
  return readLines("english-words.tsv")
    .slice(1)
    .map((line) => {
      const tab = line.indexOf("\t");
      return { word: line.slice(0, tab), tier: Number(line.slice(tab + 1)) };
    });
}

export const builtInWords: BuiltInWords = {
  common: STOCKS.common,
  themed: STOCKS.themed,
  english: once(readEnglish),
  dictionary: (length) => dictionaries.get(length) ?? readDictionary(length),
  unsuggested: once(() => new Set(readLines("unsuggested-words.txt"))),
};
