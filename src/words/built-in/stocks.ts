import { rateEntries } from "../../domain/entries/difficulty";
import { DIFFICULTIES, type RatedEntry } from "../../domain/entries/entry";
import { VOCABULARY_LEVELS, type VocabularyLevel } from "../../domain/entries/lexicon";
import type { Stock } from "../../domain/games/engine";
import { itemAt } from "../../domain/random";
import { finish } from "../../domain/work";
import { once, readTable } from "./files";

export interface BuiltInEntry extends RatedEntry {
  /** The narrowest level that has this entry. */
  readonly vocabulary: VocabularyLevel;
}

/** The entries of a level, or all of them. It gives the same array each time. */
export type StockByLevel = (level?: VocabularyLevel) => readonly BuiltInEntry[];

export function stockOnDemand(language: string, stock: Stock): StockByLevel {
  const wide = once(() => readStock(language, stock));
  const everyday = once(() => wide().filter(({ vocabulary }) => vocabulary !== "wide"));
  const basic = once(() => wide().filter(({ vocabulary }) => vocabulary === "basic"));
  const levels = { basic, everyday, wide };
  return (level = "wide") => levels[level]();
}

export function readStock(language: string, stock: Stock): BuiltInEntry[] {
  if (stock === "common") return readCommon(`${language}/secret-words.tsv`);
  return readCategorized(`${language}/${stock === "themed" ? "themed-words" : "phrases"}.tsv`);
}

function readCommon(file: string): BuiltInEntry[] {
  return readTable(file, ([answer = "", level, rating]) => ({
    answer,
    category: null,
    clue: null,
    difficulty: DIFFICULTIES.find((difficulty) => difficulty === rating) ?? "normal",
    vocabulary: parseLevel(level, answer, file),
    isBuiltIn: true,
  }));
}

function readCategorized(file: string): BuiltInEntry[] {
  const entries = readTable(file, ([category = null, answer = "", level, clue = null]) => ({
    answer,
    category,
    clue,
    vocabulary: parseLevel(level, answer, file),
    isBuiltIn: true,
  }));
  const rated = finish(rateEntries(entries));
  return entries.map((entry, index) => ({ ...entry, difficulty: itemAt(rated, index).difficulty }));
}

function parseLevel(cell: string | undefined, answer: string, file: string): VocabularyLevel {
  const level = VOCABULARY_LEVELS.find((name) => name === cell);
  if (!level) throw new Error(`${answer} in data/${file} has no vocabulary level.`);
  return level;
}
