import { characters } from "../../domain/letters/letters";
import { message, type Message } from "../../domain/message";
import { isRefusal, refuseField, type Refusal } from "../../domain/refusal";
import type { Choices, Warn } from "./doubts";
import { MAX_COLUMNS } from "./limits";
import { ALL_ANSWERS, COLUMNS, excerpt, type Column } from "./rows";

export interface ImportOptions extends Choices {
  /** From the upload's content type. */
  charset?: string;
  /** Reading stops at this many entries, when all that is asked is whether it works. */
  enough?: number;
}

/** One go at a file: what the uploader has settled, and where doubts go. The rest is guessed. */
export interface Attempt extends Omit<ImportOptions, "columns" | "separator"> {
  readonly columns?: readonly Column[];
  /** In place of `columns`, where a row holds several answers: see `answersIn`. */
  readonly runs?: readonly Column[];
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
  const columns = named === "all" ? undefined : parseColumns(named, COLUMNS, ["answer", "-"]);
  if (isRefusal(columns)) return columns;
  if (columns && !columns.includes("answer")) {
    return refuseField("/query/columns", message("import.columns.no-answer"));
  }
  const separator = separatorOf(options);
  if (isRefusal(separator)) return separator;
  if (separator === null && columns && columns.length > 1) {
    return refuseField("/query/columns", message("import.columns.only-one"));
  }
  const hasSeveral = columns && columns.indexOf("answer") !== columns.lastIndexOf("answer");
  const runs = named === "all" ? ALL_ANSWERS : hasSeveral ? columns : undefined;
  const keepsNotes = separator === null;
  return { ...options, columns: runs ? undefined : columns, runs, separator, keepsNotes, warn };
}

/** The separator that the uploader has named: null for none, and undefined if it is to be guessed. */
export function separatorOf({ separator }: ImportOptions): string | null | undefined | Refusal {
  if (separator === undefined) return undefined;
  const parsed = parseSeparator(separator);
  if (parsed !== undefined) return parsed;
  return refuseField(
    "/query/separator",
    message("import.bad-separator", { max: MAX_SEPARATOR_LENGTH }),
  );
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

/** The query's `columns`, of which only the `repeatable` may come twice. */
export function parseColumns<Name extends string>(
  text: string | undefined,
  known: readonly Name[],
  repeatable: readonly Name[],
): Name[] | undefined | Refusal {
  if (text === undefined) return undefined;
  const refusal = (detail: Message) => refuseField("/query/columns", detail);
  const columns: Name[] = [];
  for (const name of text.split(",", MAX_COLUMNS + 1)) {
    const column = known.find((one) => one === name.trim().toLowerCase());
    if (!column) return refusal(message("import.columns.unknown", { name: excerpt(name), known }));
    const isTaken = !repeatable.includes(column) && columns.includes(column);
    if (isTaken) return refusal(message("import.columns.twice", { column }));
    columns.push(column);
  }
  return columns.length > MAX_COLUMNS
    ? refusal(message("import.columns.too-many", { max: MAX_COLUMNS }))
    : columns;
}
