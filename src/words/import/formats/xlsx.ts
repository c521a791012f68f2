import { strFromU8, strToU8, type Unzipped } from "fflate";
import { MAX_COLUMNS } from "../limits";
import { repack, tabbed } from "./zip";

export interface Sheet {
  readonly name: string;
  /** The cells of each row that holds something, by the row's number. */
  readonly rows: ReadonlyMap<number, readonly string[]>;
  /** Excel has stored some cell as TRUE or FALSE. */
  readonly hasBooleans: boolean;
}

/** Where the filled cells of a sheet were, in order. */
interface Places {
  readonly rows: number[];
  readonly columns: number[];
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const HIDDEN_SHEET =
  /<(\w+:)?sheet\s[^<>]*\bstate=["'](hidden|veryHidden)["'][^<>]*>(<\/\1sheet>)?/g;
const SHEET_DATA = /(<(?:\w+:)?sheetData>)(.*)(<\/(?:\w+:)?sheetData>)/s;
const CELL =
  /<(?:\w+:)?c(\s[^<>]*)(?<!\/)>((?:[^<]*<(?!\/?(?:\w+:)?c[\s>/]))*[^<]*)<\/(?:\w+:)?c>/g;
const ADDRESS = /\sr=["']([A-Z]{1,3})(\d{1,7})["']/;
const VALUE = /<(\w+:)?(v|is)[\s>]/;

/**
 * The library builds a sheet's whole rectangle, blanks and all, which takes minutes or gigabytes if
 * one cell is far away. So it is handed the filled cells side by side, and each value is put back.
 */
export async function readSheets(parts: Unzipped, withHidden: boolean): Promise<Sheet[]> {
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const places: Places[] = [];
  for (const [name, bytes] of Object.entries(parts)) {
    if (name === "xl/workbook.xml" && !withHidden) {
      parts[name] = strToU8(strFromU8(bytes).replace(HIDDEN_SHEET, ""));
    } else if (Buffer.from(bytes.subarray(0, 2000)).includes("worksheet")) {
      const close = (_: string, start: string, cells: string, end: string) =>
        start + closeUp(cells, places) + end;
      parts[name] = strToU8(strFromU8(bytes).replace(SHEET_DATA, close));
    }
  }
  const sheets = await readWorkbook(repack(parts));
  return sheets.map(({ sheet: name, data: [first, ...values] }) => ({
    name,
    ...putBack(values, places[Number(first?.[0])] ?? { rows: [], columns: [] }),
  }));
}

/** Rows of 26 filled cells, under a row that says which of `all` holds their places. */
function closeUp(xml: string, all: Places[]): string {
  const places: Places = { rows: [], columns: [] };
  const pieces = [`<row r="1"><c r="A1"><v>${all.push(places) - 1}</v></c>`];
  for (const [, attributes = "", content = ""] of xml.matchAll(CELL)) {
    if (!VALUE.test(content)) continue;
    const [address, letters, row] = ADDRESS.exec(attributes) ?? [];
    if (!address || !letters || Number(row) < (places.rows.at(-1) ?? 1))
      throw new SyntaxError("misplaced cell");
    const index = places.rows.push(Number(row)) - 1;
    places.columns.push(
      [...letters].reduce((sum, one) => sum * 26 + LETTERS.indexOf(one) + 1, 0) - 1,
    );
    const newRow = Math.floor(index / 26) + 2;
    if (index % 26 === 0) pieces.push(`</row><row r="${newRow}">`);
    pieces.push(
      `<c r="${LETTERS[index % 26]}${newRow}"${attributes.replace(address, "")}>${content}</c>`,
    );
  }
  return `${pieces.join("")}</row>`;
}

function putBack(values: readonly (readonly unknown[])[], places: Places) {
  const rows = new Map<number, string[]>();
  let hasBooleans = false;
  places.rows.forEach((row, index) => {
    const value = values[Math.floor(index / 26)]?.[index % 26] ?? null;
    if (value === null) return;
    const cells = rows.get(row) ?? [];
    // No column past the limit can be named, so blanks need not be kept there.
    while (cells.length < Math.min(places.columns[index] ?? 0, MAX_COLUMNS)) cells.push("");
    cells.push(cellText(value));
    rows.set(row, cells);
    hasBooleans ||= typeof value === "boolean";
  });
  return { rows, hasBooleans };
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value);
}

/** A sheet's rows, each on the line of its number. */
export function textOf(rows: Sheet["rows"]): string {
  const isTable = [...rows.values()].some((cells) => cells.length > 1);
  let [text, line] = ["", 1];
  for (const [number, cells] of rows) {
    text += "\n".repeat(Math.max(0, number - line));
    text += tabbed(isTable && cells.length === 1 ? [...cells, ""] : cells);
    line = number;
  }
  return text;
}
