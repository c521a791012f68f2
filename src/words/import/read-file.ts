// What word lists and rosters share: from bytes to a text, and from doubts to tested retries.
import { message } from "../../domain/message";
import { isRefusal, refuseField, type Doubt, type Refusal } from "../../domain/refusal";
import { warningOf, type Warn } from "./doubts";
import { decode } from "./formats/decode";
import { openFile, type OpenFile } from "./formats/open";
import { textOf, type Sheet } from "./formats/xlsx";
import { hasLetter } from "./likeness";
import { MAX_COLUMNS, MAX_LENGTH } from "./limits";
import type { ImportOptions } from "./options";
import { excerpt, widthOf, type Row } from "./rows";
import { hasTitleWords } from "./text/titles";

const ENTRIES_A_TRIAL = 5000;
const SHEETS_TRIED = 20;
const ROWS_A_SHEET_TRIAL = 500;
const LINE_END = /\r{1,2}\n|[\r\v\x85\u2028\u2029]/g;

/** A text with "\n" for its line ends, and how it was stored. */
export interface Document {
  readonly text: string;
  readonly encoding: string;
  readonly hasBooleans?: boolean;
}

/** The first five rows as cells, before columns were chosen. */
export type Rows = NonNullable<Refusal["rows"]>;

/** `isEmpty` marks a refusal of a text that held nothing of use, when read in this way. */
export type Outcome<Found> = (Found | (Refusal & { isEmpty?: boolean })) & { rows?: Rows };
export type Reader<Found> = (
  document: Document,
  options: ImportOptions,
  warn: Warn,
) => Outcome<Found>;
export type Report<Found> = Found & { rows: Rows; doubts: Doubt[] };

/**
 * Reads a file in whatever form it comes. A retry is offered only once it has been seen to work.
 * `otherWays` are tried on a file in which nothing was found.
 */
export async function readFile<Found extends object>(
  bytes: Buffer,
  options: ImportOptions,
  reader: Reader<Found>,
  otherWays: (rows: Rows) => ImportOptions[],
): Promise<Report<Found> | Refusal> {
  const file = await openFile(bytes, options.sheet);
  const read = (how: ImportOptions, warn: Warn) =>
    isRefusal(file) ? file : readOpenFile(file, how, reader, warn);
  function tested(retry: ImportOptions | null) {
    const other = retry && { ...options, ...retry, enough: ENTRIES_A_TRIAL };
    return other && !isRefusal(read(other, () => undefined)) ? queryOf(other) : null;
  }

  const raised = new Map<string, Doubt<ImportOptions>>();
  const result = read(options, (code, doubt, retry) => {
    const isBetter = !raised.has(code) || (retry && !raised.get(code)?.retry);
    if (isBetter) raised.set(code, { code, message: doubt, retry: retry ?? null });
  });
  const { rows = [] } = result;
  const doubts = [...raised.values()].map((doubt) => ({ ...doubt, retry: tested(doubt.retry) }));
  if (!isRefusal(result)) return { ...result, rows, doubts };
  const { isEmpty, ...refusal } = result as Refusal & { isEmpty?: boolean };
  if (refusal.refused !== "unreadable-list") return refusal;

  for (const way of isEmpty ? otherWays(rows) : []) {
    if (doubts.some(({ retry }) => retry)) break;
    const retry = tested(way);
    if (retry)
      doubts.push({ code: "other-reading", message: message("doubt.other-reading"), retry });
  }
  const wayOut = doubts.findLast(({ retry }) => retry);
  if (!wayOut) return { ...refusal, rows, doubts };
  // `errors` keeps the cause without the advice, for a frontend that offers the retry as a button.
  const errors = [{ path: "/body", message: refusal.detail }];
  const detail = warningOf({ ...wayOut, message: refusal.detail });
  return { ...refusal, detail, errors, rows, doubts };
}

/** The top of a table, as a report shows it: every row with the same number of cells. */
export function rowsShown(top: readonly Row[]): Rows {
  const rows = top.slice(0, 5);
  const length = Math.min(MAX_COLUMNS, Math.max(1, ...rows.map(widthOf)));
  return rows.map(({ cells }) =>
    Array.from({ length }, (_, at) => excerpt(cells[at] ?? "", MAX_LENGTH.clue)),
  );
}

function queryOf({ charset, enough, header, ...options }: ImportOptions) {
  const query = Object.entries({ ...options, header: header?.toString() });
  return Object.fromEntries(query.filter((pair): pair is [string, string] => !!pair[1]));
}

function readOpenFile<Found>(
  file: OpenFile,
  options: ImportOptions,
  reader: Reader<Found>,
  warn: Warn,
): Outcome<Found> {
  if (file.kind === "xlsx") return readWorkbook(file.sheets, options, reader, warn);
  const decoded =
    file.kind === "docx"
      ? { text: file.text, encoding: "docx" }
      : decode(file.bytes, options, warn);
  if (isRefusal(decoded)) return decoded;
  return reader({ ...decoded, text: decoded.text.replace(LINE_END, "\n") }, options, warn);
}

/** Reads the named sheet, or else the first that has something of use. */
function readWorkbook<Found>(
  sheets: readonly Sheet[],
  options: ImportOptions,
  reader: Reader<Found>,
  warn: Warn,
): Outcome<Found> {
  const wanted = options.sheet?.trim().toLowerCase();
  const named = sheets.filter(({ name }) => !wanted || name.trim().toLowerCase() === wanted);
  const namesOf = (some: readonly Sheet[]) =>
    some.slice(0, SHEETS_TRIED).map(({ name }) => excerpt(name));
  if (wanted && named.length === 0) {
    return refuseField(
      "/query/sheet",
      message("import.no-such-sheet", { sheets: namesOf(sheets) }),
    );
  }
  function read(rows: Sheet["rows"], hasBooleans: boolean, onDoubt: Warn) {
    const text = textOf(rows);
    const { separator = text.includes("\t") ? "tab" : undefined } = options;
    return reader({ text, encoding: "xlsx", hasBooleans }, { ...options, separator }, onDoubt);
  }
  const topOf = ({ rows }: Sheet) => [...rows.values()].slice(0, ROWS_A_SHEET_TRIAL);
  const hasWords = (cells: readonly string[]) =>
    hasLetter(cells.join(" ")) && !hasTitleWords(cells.join(" "));
  function isOfUse(sheet: Sheet): boolean {
    const top = new Map(topOf(sheet).map((cells, at) => [at + 1, cells]));
    const result = read(top, false, () => undefined);
    return !(isRefusal(result) && "isEmpty" in result);
  }
  const worded = named.filter((sheet) => topOf(sheet).some(hasWords));
  const [first = worded[0] ?? named[0], ...others] = worded.slice(0, SHEETS_TRIED).filter(isOfUse);
  if (first && others[0]) {
    const doubt = message("doubt.other-sheets", {
      sheet: excerpt(first.name),
      others: namesOf(others),
    });
    warn("sheet", doubt, { sheet: others[0].name });
  }
  return read(first?.rows ?? new Map(), first?.hasBooleans ?? false, warn);
}
