import { rateEntries } from "../../domain/entries/difficulty";
import { DIFFICULTIES, type RatedEntry } from "../../domain/entries/entry";
import type { Stock } from "../../domain/games/engine";
import { itemAt } from "../../domain/random";
import { finish } from "../../domain/work";
import { readTable } from "./files";

/** How well known a secret is. A game at one level also draws from those before it. */
export const VOCABULARY_LEVELS = ["basic", "everyday", "wide"] as const;
export type VocabularyLevel = (typeof VOCABULARY_LEVELS)[number];

export interface BuiltInEntry extends RatedEntry {
  /** The narrowest level that has this entry. */
  readonly vocabulary: VocabularyLevel;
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
  }));
}

function readCategorized(file: string): BuiltInEntry[] {
  const entries = readTable(file, ([category = null, answer = "", level, clue = null]) => ({
    answer,
    category,
    clue,
    vocabulary: parseLevel(level, answer, file),
  }));
  const rated = finish(rateEntries(entries));
  return entries.map((entry, index) => ({ ...entry, difficulty: itemAt(rated, index).difficulty }));
}

function parseLevel(cell: string | undefined, answer: string, file: string): VocabularyLevel {
  const level = VOCABULARY_LEVELS.find((name) => name === cell);
  if (!level) throw new Error(`${answer} in data/${file} has no vocabulary level.`);
  return level;
}
