import { withoutBidi } from "../../domain/letters/letters";
import { type Message, message, type MessageKey, type Text } from "../../domain/message";
import type { Page } from "../../services/core/paging";
import { isolated } from "../../wording/direction";
import type { Say } from "../../wording/say";

// How text is laid out for a console.

type FieldKey = Extract<MessageKey, `field.${string}`>;
type Fields = { readonly [Key in FieldKey]?: string | number | null };

/** How the items of a list look as rows, on a console and in a spreadsheet. */
export interface Table<Item> {
  /** The name of the download. */
  readonly name: string;
  readonly caption?: Message;
  readonly whenEmpty: Message;
  readonly columns: readonly (readonly [heading: Message, cell: (item: Item) => Text])[];
}

export function paragraphs(...blocks: readonly (readonly string[])[]): string {
  const filled = blocks.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export const timeCell = (time: string | null): Text => (time ? message("cell.time", { time }) : "");

/** A number stays a number, so that it can be aligned to the right. */
export function cellInWords(say: Say, cell: Text): string | number {
  return typeof cell === "object" ? say(cell) : cell;
}

export function grid(
  say: Say,
  headings: readonly Message[],
  rows: readonly (readonly Text[])[],
): string[] {
  const all = [headings, ...rows].map((row) => row.map((cell) => cellInWords(say, cell)));
  const widthOf = (cell: string | number) => withoutBidi(String(cell)).length;
  const widths = headings.map((_, column) =>
    Math.max(...all.map((row) => widthOf(row[column] ?? ""))),
  );
  function pad(cell: string | number, column: number): string {
    const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return typeof cell === "number" ? `${padding}${cell}` : isolated(cell) + padding;
  }
  return all.map((row) => row.map(pad).join("  ").trimEnd());
}

export function tableText<Item>(
  say: Say,
  { caption, whenEmpty, columns }: Table<Item>,
  { items, nextCursor = null, me }: Partial<Page<Item>> & { readonly me?: Item | null },
): string {
  if (!items?.length) return `${say(whenEmpty)}\n`;
  const rows = [...items, ...(me ? [me] : [])].map((item) => columns.map(([, cell]) => cell(item)));
  const lines = grid(
    say,
    columns.map(([heading]) => heading),
    rows,
  );
  return paragraphs(
    caption === undefined ? [] : [say(caption)],
    me ? lines.toSpliced(-1, 0, "", say("table.you")) : lines,
    nextCursor ? [say("table.next-page", { cursor: nextCursor })] : [],
  );
}

/** A line such as "Name: Ada" for each field that has a value. */
export function fieldLines(say: Say, fields: Fields): string[] {
  return Object.entries(fields).flatMap(([key, value]) =>
    value === null || value === ""
      ? []
      : [say(key as FieldKey, { value: isolated(String(value)) })],
  );
}

export function fieldsText(say: Say, fields: Fields): string {
  return paragraphs(fieldLines(say, fields));
}
