import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The lines of some files, by their paths in `data/`. */
export type DataFiles = Record<string, string[]>;

export const dataPath = (file: string) => join(__dirname, "../../data", file);

/** Reads a file of `lists/`, which has a word or phrase on each line and `#` comments. */
export function readList(language: string, name: string): string[] {
  return readFileSync(join(__dirname, "lists", language, `${name}.txt`), "utf8")
    .split("\n")
    .map((line) => line.replace(/#.*/, "").trim())
    .filter((line) => line !== "");
}

export function sortedRows(rows: (string | number)[][]): string[] {
  return rows.map((row) => row.join("\t")).sort();
}
