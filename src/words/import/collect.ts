import type { Entry } from "../../domain/entries/entry";
import { toPuzzleCase } from "../../domain/letters/letters";
import { refuse, type Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { makeEntry } from "./entries";
import { MAX_CATEGORIES, MAX_LIST_ENTRIES, tooManyEntries } from "./limits";
import { breather, excerpt, type Table, type Warn } from "./table";

const MAX_SKIPPED_SHOWN = 100;
const BEYOND_A_TO_Z = /(?![A-Z])\p{L}/u;
// UTF-8 that was once read as Windows-1252, such as "Ã©" for "é".
const GARBLED = /Ã[\u00a1-\u00bf]|Â€/;

export interface Collection {
  entries: Entry[];
  categories: string[];
  duplicates: number;
  skippedCount: number;
  /** The first 100. */
  skipped: { line: number; text: string; reason: string }[];
}

/** Accounts for every row: as an entry, a duplicate or a skipped line. */
export function* collect(
  tables: readonly Table[],
  language: string | undefined,
  warn: Warn,
): Work<Collection | Refusal> {
  const list: Collection = {
    entries: [],
    categories: [],
    duplicates: 0,
    skippedCount: 0,
    skipped: [],
  };
  const answers = new Set<string>();
  const spellings = new Map<string, string>();
  const firstSpelling = (category: string) => {
    const key = toPuzzleCase(category, language ?? "en");
    if (!spellings.has(key)) spellings.set(key, category);
    return spellings.get(key) ?? category;
  };
  const tired = breather();
  for (const { rows, columns } of tables) {
    for (const row of rows) {
      if (tired(row.text)) yield;
      const entry = makeEntry(row, columns, language ?? "en", warn);
      if (typeof entry === "string") {
        if (++list.skippedCount > MAX_SKIPPED_SHOWN) continue;
        list.skipped.push({ line: row.line, text: excerpt(row.text), reason: entry });
      } else if (answers.has(entry.answer)) {
        list.duplicates++;
      } else {
        answers.add(entry.answer);
        list.entries.push({ ...entry, category: entry.category && firstSpelling(entry.category) });
        if (answers.size > MAX_LIST_ENTRIES) return tooManyEntries();
        if (spellings.size > MAX_CATEGORIES) return tooManyCategories();
        checkLetters(entry.answer, row.line, language, warn);
      }
    }
  }
  if (list.entries.length === 0) return noEntries(list);
  if (list.duplicates >= 3 && list.duplicates > list.entries.length / 4) {
    const advice = "If the wrong column was read as the answer, send columns=.";
    warn("duplicates", `${list.duplicates} duplicates were left out. ${advice}`);
  }
  return { ...list, categories: [...spellings.values()] };
}

function checkLetters(answer: string, line: number, language: string | undefined, warn: Warn) {
  if (!BEYOND_A_TO_Z.test(answer)) return;
  if (GARBLED.test(answer)) {
    warn(
      "garbled",
      `Line ${line} looks garbled by an earlier change of encoding: check its accents.`,
    );
  }
  if (language === undefined) {
    const advice = "Name the list's language, such as language=es.";
    warn("language", `Answers have letters beyond A to Z, first on line ${line}. ${advice}`);
  }
}

function tooManyCategories(): Refusal {
  return refuse(
    "unreadable-list",
    `A list has at most ${MAX_CATEGORIES.toLocaleString("en")} categories. If that column holds ` +
      "something else, name the columns, such as columns=answer,clue or columns=answer,-.",
  );
}

function noEntries({ skipped: [first] }: Collection): Refusal {
  if (!first)
    return refuse("unreadable-list", "The file has no words in it. Put one on each line.");
  return refuse(
    "unreadable-list",
    `The file has no usable entry. Line ${first.line} ("${first.text}") was skipped because ` +
      `${first.reason}. Put one answer on each line, or send separator= or columns=.`,
  );
}
