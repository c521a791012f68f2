import { message, type Message } from "../../domain/message";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { collect, type Collection } from "./collect";
import { warningOf } from "./doubts";
import { readJson } from "./formats/json";
import { jsonIn } from "./formats/json-syntax";
import { hasLetter } from "./likeness";
import { settle, type ImportOptions } from "./options";
import { readFile, rowsShown, type Reader, type Report, type Rows } from "./read-file";
import type { Column } from "./rows";
import { readText } from "./text/read";

// The CSV of a list's own entries, whose brackets are part of their answers.
const DOWNLOADED = /^Answer,Category,Clue\n/;
const BOOLEAN = /^(TRUE|FALSE)$/;
const COLUMNS_TRIED = 5;

export type ReadList = Report<Collection> & { warnings: Message[] };

/** Reads a word list in whatever form it comes. It may take seconds: see `importList`. */
export async function readList(bytes: Buffer, options: ImportOptions): Promise<ReadList | Refusal> {
  const list = await readFile(bytes, options, readDocument, otherWays);
  return isRefusal(list) ? list : { ...list, warnings: list.doubts.map(warningOf) };
}

const readDocument: Reader<Collection> = ({ text, encoding, hasBooleans }, options, warn) => {
  const attempt = settle(options, warn);
  if (isRefusal(attempt)) return attempt;
  const json = attempt.separator === undefined ? jsonIn(text) : undefined;
  const reading = json === undefined ? readText(text, attempt) : readJson(json, attempt);
  if (isRefusal(reading)) return reading;
  const rows = rowsShown(reading.top);
  const keepsNotes = attempt.keepsNotes || json !== undefined || DOWNLOADED.test(text);
  const list = collect(reading, encoding, { ...attempt, keepsNotes });
  if (isRefusal(list)) return { ...list, rows };

  const changed =
    hasBooleans &&
    list.entries.find((one) => BOOLEAN.test(one.answer) || BOOLEAN.test(one.clue ?? ""));
  if (changed) warn("true-false", message("doubt.true-false", { answer: changed.answer }));
  // A form shows a menu over each cell of `rows`, so each has its meaning here.
  const { columns } = list.readAs;
  const unnamed = (rows[0] ?? [])
    .slice(columns.length)
    .map((): Column => (reading.isRuns && columns.at(-1) === "answer" ? "answer" : "-"));
  return { ...list, readAs: { ...list.readAs, columns: [...columns, ...unnamed] }, rows };
};

/** Each column of words as the answer, and then every cell as one. */
function otherWays(rows: Rows): ImportOptions[] {
  const worded = (rows.at(-1) ?? []).flatMap((cell, at) => (hasLetter(cell) ? at : []));
  const columns = worded.slice(0, COLUMNS_TRIED).map((at) => `${"-,".repeat(at)}answer`);
  return [...columns, "all"].map((one) => ({ columns: one }));
}
