import { message, type Message } from "../../domain/message";
import { isRefusal, refuseField, type Doubt, type Refusal } from "../../domain/refusal";
import { collect, isEmpty, type Collection } from "./collect";
import { warningOf } from "./doubts";
import { decode } from "./formats/decode";
import { readJson } from "./formats/json";
import { jsonIn } from "./formats/json-syntax";
import { refuseBytes } from "./formats/unsupported";
import { readSheets, type Sheet } from "./formats/workbook";
import { hasLetter } from "./likeness";
import { MAX_COLUMNS, MAX_LENGTH } from "./limits";
import { settle, type Attempt, type ImportOptions } from "./options";
import { excerpt } from "./rows";
import { readText } from "./text/read";
import { hasTitleWords } from "./text/titles";

const ENTRIES_A_TRIAL = 5000;
// The CSV of a list's own entries, whose brackets are part of their answers.
const DOWNLOADED = /^Answer,Category,Clue\n/;
const LINE_END = /\r{1,2}\n|[\r\v\x85\u2028\u2029]/g;

/** The first five rows as cells, before columns were chosen. */
type Rows = NonNullable<Refusal["rows"]>;
type Result = (Collection | Refusal) & { rows?: Rows };
export type ReadList = Collection & { rows: Rows; doubts: Doubt[]; warnings: Message[] };

/** Reads a word list in whatever form it comes. It may take seconds: see `importList`. */
export async function readList(bytes: Buffer, options: ImportOptions): Promise<ReadList | Refusal> {
  const file = refuseBytes(bytes) ?? (await readSheets(bytes)) ?? bytes;
  function read(how: ImportOptions, raised = new Map<string, Doubt<ImportOptions>>()): Result {
    const attempt = settle(how, (code, doubt, retry) => {
      const isBetter = !raised.has(code) || (retry && !raised.get(code)?.retry);
      if (isBetter) raised.set(code, { code, message: doubt, retry: retry ?? null });
    });
    if (isRefusal(attempt)) return attempt;
    if (isRefusal(file)) return file;
    if (Array.isArray(file)) return readWorkbook(file, attempt);
    const decoded = decode(file, attempt);
    return isRefusal(decoded) ? decoded : readDocument(decoded, attempt);
  }
  const raised = new Map<string, Doubt<ImportOptions>>();
  const { rows = [], ...result } = read(options, raised);
  if (isRefusal(result) && result.refused !== "unreadable-list") return result;

  // A retry is offered only once it has been seen to give a list.
  const doubts = [...raised.values()].map(({ retry, ...doubt }) => {
    const other = retry && { ...options, ...retry, enough: ENTRIES_A_TRIAL };
    return { ...doubt, retry: other && !isRefusal(read(other)) ? queryOf(other) : null };
  });
  if (!isRefusal(result)) return { ...result, warnings: doubts.map(warningOf), rows, doubts };
  const wayOut = doubts.findLast(({ retry }) => retry);
  const cause = result.detail as Message;
  const detail = wayOut ? warningOf({ ...wayOut, message: cause }) : cause;
  return { ...result, detail, rows, doubts };
}

function queryOf({ charset, enough, header, ...options }: ImportOptions) {
  const query = Object.entries({ ...options, header: header?.toString() });
  return Object.fromEntries(query.filter((pair): pair is [string, string] => !!pair[1]));
}

/** Reads the named sheet, or else the first that has entries. */
function readWorkbook(sheets: readonly Sheet[], attempt: Attempt): Result {
  const wanted = attempt.sheet?.trim().toLowerCase();
  const named = sheets.filter(({ name }) => !wanted || name.trim().toLowerCase() === wanted);
  const namesOf = (some: readonly Sheet[]) => some.slice(0, 20).map(({ name }) => excerpt(name));
  if (wanted && named.length === 0) {
    return refuseField(
      "/query/sheet",
      message("import.no-such-sheet", { sheets: namesOf(sheets) }),
    );
  }
  const read = (text: string, warn = attempt.warn) => {
    const { separator = text.includes("\t") ? "\t" : undefined } = attempt;
    return readDocument({ text, encoding: "xlsx" }, { ...attempt, separator, warn });
  };
  const isEntry = (line: string) => hasLetter(line) && !hasTitleWords(line);
  const worded = named.filter(({ text }) => text.split("\n", 1000).some(isEntry));
  const hasEntries = ({ text }: Sheet) => !isEmpty(read(text.slice(0, 50_000), () => undefined));
  const [first = worded[0] ?? named[0], ...others] = worded.slice(0, 20).filter(hasEntries);
  if (first && others[0]) {
    const doubt = message("doubt.other-sheets", {
      sheet: excerpt(first.name),
      others: namesOf(others),
    });
    attempt.warn("sheet", doubt, { sheet: others[0].name });
  }
  return read(first?.text ?? "");
}

function readDocument(document: { text: string; encoding: string }, attempt: Attempt): Result {
  const text = document.text.replace(LINE_END, "\n");
  const json = attempt.separator === undefined ? jsonIn(text) : undefined;
  const reading = json === undefined ? readText(text, attempt) : readJson(json, attempt);
  if (isRefusal(reading)) return reading;
  const rows = reading.top.slice(0, 5).map(({ cells }) => cells.slice(0, MAX_COLUMNS));
  const keepsNotes = attempt.keepsNotes || json !== undefined || DOWNLOADED.test(text);
  const list = collect(reading, document.encoding, { ...attempt, keepsNotes });
  return { ...list, rows: rows.map((row) => row.map((cell) => excerpt(cell, MAX_LENGTH.clue))) };
}
