import { isRefusal, refuse, type Refusal } from "../../domain/refusal";
import type { Work } from "../../domain/work";
import { pace } from "../pace";
import { collect, type Collection } from "./collect";
import { decode } from "./decode";
import { looksLikeJson, readJson } from "./json";
import { MAX_LIST_BYTES } from "./limits";
import { withoutWrapping } from "./markup";
import { parseOverrides, type ImportOptions } from "./options";
import { refuseBinaryFormat, refuseMarkup } from "./other-formats";
import type { Column, Warn } from "./table";
import { readText } from "./text";

export { MAX_LIST_BYTES, MAX_LIST_ENTRIES } from "./limits";
export type { ImportOptions } from "./options";

export interface ImportedList extends Collection {
  warnings: string[];
  /** `separator` is null for JSON, and when every line is one answer. */
  readAs: { encoding: string; separator: string | null; columns: Column[] };
}

/** Reads a word list in whatever form it comes, in slices that let other requests through. */
export async function importList(
  bytes: Buffer,
  options: ImportOptions,
): Promise<ImportedList | Refusal> {
  return pace(readList(bytes, options));
}

function* readList(bytes: Buffer, options: ImportOptions): Work<ImportedList | Refusal> {
  const overrides = parseOverrides(options);
  if (isRefusal(overrides)) return overrides;
  if (bytes.length > MAX_LIST_BYTES) {
    return refuse(
      "too-large",
      `A list is at most ${MAX_LIST_BYTES / 2 ** 20} MB. Split the file up.`,
    );
  }
  if (bytes.length === 0)
    return refuse("unreadable-list", "The file is empty. Put one word on each line.");
  const warnings = new Map<string, string>();
  const warn: Warn = (kind, message) => {
    if (!warnings.has(kind)) warnings.set(kind, message);
  };

  const decoded = refuseBinaryFormat(bytes) ?? (yield* decode(bytes, options.language, warn));
  if (isRefusal(decoded)) return decoded;
  const { text, encoding } = decoded;
  const unwrapped = withoutWrapping(text);
  yield;
  const isJson = overrides.separator === undefined && looksLikeJson(unwrapped);
  const work = isJson ? readJson(unwrapped, overrides, warn) : readText(text, overrides, warn);
  const reading = refuseMarkup(text) ?? (yield* work);
  if (isRefusal(reading)) return reading;
  const list = yield* collect(reading.tables, options.language, warn);
  if (isRefusal(list)) return list;
  const columns = [...(reading.tables[0]?.columns ?? [])];
  const readAs = { encoding, separator: reading.separator, columns };
  return { ...list, warnings: [...warnings.values()], readAs };
}
