import { isRefusal, refuseField, type Refusal } from "../../domain/refusal";
import { MAX_COLUMNS } from "./limits";
import { COLUMNS, excerpt, type Column } from "./table";

export interface ImportOptions {
  /** A valid, canonical language tag. */
  language?: string;
  /** As in a query: "category,answer,-". */
  columns?: string;
  /** One character, or a name such as "tab". */
  separator?: string;
  header?: boolean;
}

/** What the uploader has settled. Whatever is undefined is guessed. */
export interface Overrides {
  readonly columns?: readonly Column[];
  /** Null when every line is one answer. */
  readonly separator?: string | null;
  readonly header?: boolean;
}

export const DASH = " - ";

const SEPARATOR_NAMES = new Map<string, string | null>([
  ["comma", ","],
  ["semicolon", ";"],
  ["tab", "\t"],
  ["\\t", "\t"],
  ["bar", "|"],
  ["pipe", "|"],
  ["dash", DASH],
  [DASH, DASH],
  ["colon", ":"],
  ["equals", "="],
  ["space", " "],
  ["none", null],
]);

export function parseOverrides(options: ImportOptions): Overrides | Refusal {
  const columns = options.columns === undefined ? undefined : parseColumns(options.columns);
  if (isRefusal(columns)) return columns;
  const separator = options.separator === undefined ? undefined : parseSeparator(options.separator);
  if (options.separator !== undefined && separator === undefined) {
    return refuseField(
      "/query/separator",
      "separator is one punctuation mark other than a quote, or one of comma, semicolon, tab, " +
        "bar, dash, colon, equals, space and none.",
    );
  }
  if (separator === null && columns && columns.length > 1) {
    return refuseField("/query/columns", "With separator=none there is only one column.");
  }
  return { columns, separator, header: options.header };
}

/** Undefined if the text names no separator. */
export function parseSeparator(text: string): string | null | undefined {
  const named = SEPARATOR_NAMES.get(text.toLowerCase());
  if (named !== undefined) return named;
  return text.length === 1 && /(?!")[\p{P}\p{S}\t ]/u.test(text) ? text : undefined;
}

function parseColumns(text: string): Column[] | Refusal {
  const refusal = (detail: string) => refuseField("/query/columns", detail);
  const columns: Column[] = [];
  for (const name of text.split(",", MAX_COLUMNS + 1)) {
    const column = COLUMNS.find((known) => known === name.trim().toLowerCase());
    if (!column) return refusal(`A column is answer, category, clue or -, not "${excerpt(name)}".`);
    if (column !== "-" && columns.includes(column)) {
      return refusal(`Only one column can be the ${column}.`);
    }
    columns.push(column);
  }
  if (columns.length > MAX_COLUMNS) return refusal(`Name at most ${MAX_COLUMNS} columns.`);
  return columns.includes("answer") ? columns : refusal("One column must be the answer.");
}
