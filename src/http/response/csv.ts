import { stringify } from "csv-stringify/sync";
import { ENGLISH } from "../../domain/letters/language";
import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Page, PageRequest } from "../../services/core/paging";
import { english } from "../../wording/say";
import { type Answer, ok } from "../handler";
import { type Listing, openRows, sendFile } from "./downloads";
import { type Table, tableText } from "./layout";
import type { Row } from "./xlsx";

// With the byte order mark, Excel reads the accents right.
const FOR_EXCEL = {
  escape_formulas: true,
  record_delimiter: "windows",
  quoted_match: /[\n;]/,
} as const;

/**
 * Replies with one page, as JSON or text. With `format=csv` it sends every page as one download,
 * and holds one page in memory at a time. Programs read a CSV, so it is in English for everyone.
 */
export async function pageOrCsv<Item, Found extends Page<Item>>(
  listing: Listing,
  table: Table<Item>,
  read: (page: PageRequest) => Promise<Found | Refusal>,
): Promise<Answer<Found>> {
  const { say, query } = listing;
  if (query.format !== "csv") {
    return ok(await read({ limit: query.limit, cursor: query.cursor }), (page) =>
      tableText(say, table, page),
    );
  }
  const rowsOf = await openRows(listing, read);
  if (isRefusal(rowsOf)) return rowsOf;

  async function* chunks(batches: AsyncIterable<Row[]>): AsyncGenerator<string> {
    const headings = table.columns.map(([heading]) => english(heading));
    yield stringify([headings], { ...FOR_EXCEL, bom: true });
    for await (const rows of batches) yield stringify(rows, FOR_EXCEL);
  }
  const file = { name: `${table.name}.csv`, type: "text/csv; charset=utf-8" };
  listing.response.setHeader("Content-Language", ENGLISH);
  return sendFile(listing, file, chunks(rowsOf(table, english)));
}
