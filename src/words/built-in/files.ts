import { readFileSync } from "node:fs";
import { packageFile } from "../../package-files";

export function readData(file: string): string {
  return readFileSync(packageFile("data", file), "utf8").trimEnd();
}

export function linesOf(text: string): string[] {
  return text.split(/\r?\n/);
}

/** Reads a file of tab-separated cells, below its header. */
export function readTable<Row>(file: string, parseRow: (cells: string[]) => Row): Row[] {
  return linesOf(readData(file))
    .slice(1)
    .map((line) => parseRow(line.split("\t")));
}

/** Puts off a read until its result is first wanted, and then keeps it. */
export function once<Value>(load: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= load());
}
