import type { Entry } from "../../domain/entries/entry";
import { toPuzzleCase } from "../../domain/letters/letters";
import { message, type Message } from "../../domain/message";
import { isRefusal, refuse } from "../../domain/refusal";
import { checkCells, checkEntries, type Found } from "./check";
import { chooseColumns } from "./columns/choose";
import { fitRows, withRightChoices } from "./columns/fit";
import { makeEntry } from "./entry";
import { checkLanguage } from "./language";
import { MAX_CATEGORIES, MAX_LIST_ENTRIES } from "./limits";
import type { Attempt } from "./options";
import type { Outcome } from "./read-file";
import { ALL_ANSWERS, excerpt, valuesOf, type Column, type Reading } from "./rows";

const MAX_SKIPPED_SHOWN = 100;
const TOO_LONG = message("import.too-many-entries", { max: MAX_LIST_ENTRIES });
const TOO_VARIED = message("import.too-many-categories", { max: MAX_CATEGORIES });

export interface Collection {
  entries: Entry[];
  categories: string[];
  duplicates: number;
  skippedCount: number;
  skipped: { line: number; text: string; reason: Message }[];
  /** `separator` is null for JSON, and when every line is one answer. */
  readAs: { encoding: string; separator: string | null; columns: Column[] };
}

/** Chooses the columns, and accounts for every row: as an entry, a duplicate or a skipped line. */
export function collect(file: Reading, encoding: string, attempt: Attempt): Outcome<Collection> {
  const { separator } = file;
  const readAs: Collection["readAs"] = {
    encoding,
    separator,
    columns: file.isRuns ? [...(attempt.runs ?? ALL_ANSWERS)] : [],
  };
  const entries = new Map<string, Found>();
  const spellings = new Map<string, string>();
  const skipped: Collection["skipped"] = [];
  const asWritten: string[] = [];
  let [duplicates, skippedCount] = [0, 0];
  const firstSpelling = (category: string) => {
    const key = toPuzzleCase(category, attempt.language ?? "en");
    if (!spellings.has(key)) spellings.set(key, category);
    return spellings.get(key) ?? category;
  };
  for (const table of file.tables.map(withRightChoices)) {
    const columns = chooseColumns(table, attempt);
    if (isRefusal(columns)) return columns;
    if (readAs.columns.length === 0) readAs.columns = columns;
    asWritten.push(...valuesOf(table.sample, columns.indexOf("answer")));
    checkCells(table, columns, attempt.warn);
    for (const row of separator ? fitRows(table, columns, separator, attempt) : table.rows) {
      if (entries.size === attempt.enough) break;
      const entry = makeEntry(row, columns, attempt);
      if ("key" in entry) {
        if (++skippedCount > MAX_SKIPPED_SHOWN) continue;
        skipped.push({ line: row.line, text: excerpt(row.text), reason: entry });
      } else if (entries.has(entry.answer)) {
        duplicates++;
      } else {
        const category = entry.category && firstSpelling(entry.category);
        entries.set(entry.answer, { ...entry, category, line: row.line });
        if (entries.size > MAX_LIST_ENTRIES) return refuse("limit-reached", TOO_LONG);
        if (spellings.size <= MAX_CATEGORIES) continue;
        const without = columns.join().replace("category", columns.includes("clue") ? "-" : "clue");
        attempt.warn("categories", TOO_VARIED, { columns: without });
        return refuse("unreadable-list", TOO_VARIED);
      }
    }
  }
  if (entries.size === 0) {
    const [first] = skipped;
    const cause = first ? message("import.no-usable-entry", first) : message("import.no-words");
    return { ...refuse("unreadable-list", cause), isEmpty: true };
  }
  const areMany = duplicates >= 3 && duplicates > entries.size / 4;
  if (areMany) attempt.warn("duplicates", message("doubt.duplicates", { duplicates }));
  const found = [...entries.values()];
  // A trial only asks whether there is a list.
  if (attempt.enough === undefined) {
    checkEntries(found, readAs.columns, attempt.warn);
    if (attempt.language === undefined) checkLanguage(found, asWritten, attempt.warn);
  }
  const categories = [...spellings.values()];
  return {
    entries: found.map(({ line, ...entry }) => entry),
    categories,
    duplicates,
    skippedCount,
    skipped,
    readAs,
  };
}
