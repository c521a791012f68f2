import { withoutBidi } from "../../domain/letters/letters";
import type { Page } from "../../services/core/paging";
import { isolated } from "../../wording/direction";

// How text is laid out for a console.

export type Cell = string | number;

/** How the items of a list look as rows, on a console and in a spreadsheet. */
export interface Table<Item> {
  /** The name of the download. */
  readonly name: string;
  readonly caption?: string;
  readonly whenEmpty: string;
  readonly columns: readonly (readonly [heading: string, cell: (item: Item) => Cell])[];
}

export function paragraphs(...blocks: readonly (readonly string[])[]): string {
  const written = blocks.filter((lines) => lines.length > 0);
  return `${written.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** A "Label: value" line, or no line when there is no value. */
function labelled(label: string, value: string | null): string[] {
  return value ? [`${label}: ${value}`] : [];
}

export function grid(headings: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  const all = [headings, ...rows];
  const widthOf = (cell: Cell) => withoutBidi(String(cell)).length;
  const widths = headings.map((_, column) =>
    Math.max(...all.map((row) => widthOf(row[column] ?? ""))),
  );
  function pad(cell: Cell, column: number): string {
    const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return typeof cell === "number" ? `${padding}${cell}` : isolated(cell) + padding;
  }
  return all.map((row) => row.map(pad).join("  ").trimEnd());
}

export function tableText<Item>(
  { caption, whenEmpty, columns }: Table<Item>,
  { items, nextCursor = null, me }: Partial<Page<Item>> & { readonly me?: Item | null },
): string {
  if (!items?.length) return `${whenEmpty}\n`;
  const rows = [...items, ...(me ? [me] : [])].map((item) => columns.map(([, cell]) => cell(item)));
  const lines = grid(
    columns.map(([heading]) => heading),
    rows,
  );
  return paragraphs(
    caption === undefined ? [] : [caption],
    me ? lines.toSpliced(-1, 0, "", "You:") : lines,
    labelled("Next page", nextCursor && `cursor=${nextCursor}`),
  );
}

/** A line for each value that is not null. */
export function fieldsText(fields: Readonly<Record<string, Cell | null>>): string {
  return paragraphs(
    Object.entries(fields).flatMap(([label, value]) =>
      labelled(label, value === null ? null : isolated(String(value))),
    ),
  );
}
