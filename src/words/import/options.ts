import { characters } from "../../domain/letters/letters";
import { message, type Message } from "../../domain/message";
import { isRefusal, refuseField, type Refusal } from "../../domain/refusal";
import type { Warn } from "./doubts";
import { MAX_COLUMNS } from "./limits";
import { COLUMNS, excerpt, type Column } from "./rows";

export interface ImportOptions {
  /** A valid, canonical language tag. */
  language?: string;
  /** As in a query: "category,answer,-", or "all". */
  columns?: string;
  /** A few characters, or a name such as "tab". */
  separator?: string;
  header?: boolean;
  sheet?: string;
  /** Obeyed whatever the bytes look like, unlike `charset`. */
  encoding?: string;
  /** From the upload's content type. */
  charset?: string;
  /** Reading stops at this many entries, when all that is asked is whether it works. */
  enough?: number;
}

/** One go at a file: what the uploader has settled, and where doubts go. The rest is guessed. */
export interface Attempt extends Omit<ImportOptions, "columns" | "separator"> {
  readonly columns?: readonly Column[];
  /** Every cell is an answer. */
  readonly allAnswers: boolean;
  /** Null when every line is one answer. */
  readonly separator?: string | null;
  readonly keepsNotes: boolean;
  readonly warn: Warn;
}

export const DASH = " - ";
export const GAP = "  ";
const SEPARATOR = /^[\t\P{Cc}]+$/u;
const MAX_SEPARATOR_LENGTH = 8;

const SEPARATOR_NAMES = new Map([
  ...Object.entries({ comma: ",", semicolon: ";", tab: "\t", bar: "|", dash: DASH, colon: ":" }),
  ...Object.entries({ equals: "=", space: " ", none: null, pipe: "|", "\\t": "\t" }),
]);

export function settle(options: ImportOptions, warn: Warn): Attempt | Refusal {
  const named = options.columns?.trim().toLowerCase();
  const allAnswers = named === "all";
  const columns = named === undefined || allAnswers ? undefined : parseColumns(named);
  if (isRefusal(columns)) return columns;
  const separator = options.separator === undefined ? undefined : parseSeparator(options.separator);
  if (options.separator !== undefined && separator === undefined) {
    return refuseField(
      "/query/separator",
      message("import.bad-separator", { max: MAX_SEPARATOR_LENGTH }),
    );
  }
  if (separator === null && columns && columns.length > 1) {
    return refuseField("/query/columns", message("import.columns.only-one"));
  }
  return { ...options, columns, allAnswers, separator, keepsNotes: separator === null, warn };
}

/** Undefined if the text can be no separator. */
export function parseSeparator(text: string): string | null | undefined {
  const named = SEPARATOR_NAMES.get(text.toLowerCase());
  if (named !== undefined) return named;
  return SEPARATOR.test(text) && characters(text).length <= MAX_SEPARATOR_LENGTH ? text : undefined;
}

export function nameOfSeparator(separator: string | null): string {
  return [...SEPARATOR_NAMES].find(([, named]) => named === separator)?.[0] ?? String(separator);
}

function parseColumns(text: string): Column[] | Refusal {
  const refusal = (detail: Message) => refuseField("/query/columns", detail);
  const columns: Column[] = [];
  for (const name of text.split(",", MAX_COLUMNS + 1)) {
    const column = COLUMNS.find((known) => known === name.trim());
    if (!column)
      return refusal(message("import.columns.unknown", { name: excerpt(name), known: COLUMNS }));
    const isTaken = column !== "-" && columns.includes(column);
    if (isTaken) return refusal(message("import.columns.twice", { column }));
    columns.push(column);
  }
  if (columns.length > MAX_COLUMNS)
    return refusal(message("import.columns.too-many", { max: MAX_COLUMNS }));
  return columns.includes("answer") ? columns : refusal(message("import.columns.no-answer"));
}
