import { once } from "node:events";
import { codeOf } from "../storage/driver";

// A terminal obeys control characters, and marks of direction would reorder the rest of a line.
const HARMFUL = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const PROGRESS_EVERY_MS = 2000;

export const harmless = (text: string) => text.replace(HARMFUL, "\uFFFD");

function toJson(value: unknown): string {
  const escaped = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(HARMFUL, escaped);
}

interface Format {
  readonly json?: boolean;
}

/** Prints the value for a program, or the lines for a person. */
export function print({ json }: Format, value: unknown, ...lines: string[]): void {
  console.log(json ? toJson(value) : lines.map(harmless).join("\n"));
}

/** The widths are fixed, so that a list of any length is printed as it is read. */
export type Column<Item> = readonly [heading: string, width: number, cell: (item: Item) => string];

export async function printList<Item>(
  { json }: Format,
  columns: readonly Column<Item>[],
  items: AsyncIterable<Item>,
): Promise<void> {
  async function put(text: string): Promise<void> {
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
  }
  function row(textOf: (column: Column<Item>) => string): string {
    const cells = columns.map((column) => harmless(textOf(column)).padEnd(column[1]));
    return `${cells.join("  ").trimEnd()}\n`;
  }

  // A reader such as `head` may leave early, which is no failure.
  process.stdout.on("error", (error) => codeOf(error) === "EPIPE" && process.exit());
  let isEmpty = true;
  for await (const item of items) {
    if (json) await put(`${isEmpty ? "[" : ","}\n${toJson(item)}`);
    else await put((isEmpty ? row(([heading]) => heading) : "") + row(([, , cell]) => cell(item)));
    isEmpty = false;
  }
  if (json) await put(isEmpty ? "[]\n" : "\n]\n");
  else if (isEmpty) await put("None found.\n");
}

/** While the work lasts, says so every few seconds on standard error. */
export async function withProgress<Result>(describe: () => string, work: Promise<Result>) {
  const timer = setInterval(() => console.error(`${describe()}...`), PROGRESS_EVERY_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
  }
}
