import { parseSeparator } from "./options";
import { sample, type Line } from "./table";

/** What Excel (`sep=;`) and Anki (`#separator:tab`) say about a file in its first lines. */
export interface Directives {
  readonly separator?: string;

  readonly columnNames?: string;
  /** Anki's own columns, such as a note's tags, counted from 0. */
  readonly bookkeeping: readonly number[];
}

export function readDirectives(comments: readonly string[], lines: readonly Line[]): Directives {
  const values = (pattern: RegExp) => comments.flatMap((text) => pattern.exec(text)?.[1] ?? []);
  const [name = ""] = [...values(/^"?sep=(.)/), ...values(/^#separator:\s?(\w+|.)/i)];
  const separator = parseSeparator(name);
  // A spreadsheet that saves the file again keeps the comment and changes the separator.
  const inUse = separator && sample(lines).some(({ text }) => text.includes(separator));
  return {
    separator: inUse ? separator : undefined,

    columnNames: values(/^#columns:(.+)/i)[0],
    bookkeeping: values(/^#(?:guid|notetype|deck|tags) column:\s?(\d+)/i).map((n) => Number(n) - 1),
  };
}
