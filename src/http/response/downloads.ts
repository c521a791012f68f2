import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Request, Response } from "express";
import type { Message } from "../../domain/message";
import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Page, PageRequest } from "../../services/core/paging";
import type { Say } from "../../wording/say";
import { STREAMED } from "../handler";
import { cellInWords, type Table } from "./layout";
import { type Row, workbookBytes, XLSX_TYPE } from "./xlsx";

// Every page of a list as one file, with one page in memory at a time.

const ROWS_A_READ = 200;
// A wide table has fewer rows put into words at once, so that other requests get a turn.
const CELLS_A_TURN = 2000;

export interface Listing {
  readonly request: Request;
  readonly response: Response;
  readonly say: Say;
  readonly recheckAccess: () => Promise<Refusal | undefined>;
  readonly query: PageRequest & { readonly format?: string };
}

export type ReadPage<Item> = (page: PageRequest) => Promise<Page<Item> | Refusal>;

/** Reads the first page, which may be refused. Gives a way to go through all rows, in batches. */
export async function openRows<Item>({ response, recheckAccess }: Listing, read: ReadPage<Item>) {
  const first = await read({ limit: ROWS_A_READ, cursor: undefined });
  if (isRefusal(first)) return first;
  const firstPage = first;

  return async function* rowsOf({ columns }: Table<Item>, say: Say): AsyncGenerator<Row[]> {
    const rowsATurn = Math.ceil(CELLS_A_TURN / columns.length);
    for (let page = firstPage; ;) {
      for (let from = 0; from < page.items.length; from += rowsATurn) {
        const items = page.items.slice(from, from + rowsATurn);
        yield items.map((item) => columns.map(([, cell]) => cellInWords(say, cell(item))));
        await nextTurn();
      }
      if (page.nextCursor === null) return;
      const next =
        (await recheckAccess()) ?? (await read({ limit: ROWS_A_READ, cursor: page.nextCursor }));
      // The connection is cut, so that half a file can't pass for the whole.
      if (isRefusal(next)) return void response.destroy();
      page = next;
    }
  };
}

export async function sendFile(
  { request, response }: Listing,
  { name, type }: { readonly name: string; readonly type: string },
  chunks: AsyncIterable<string | Uint8Array>,
): Promise<typeof STREAMED> {
  response.writeHead(200, {
    "Content-Type": type,
    "Content-Disposition": `attachment; filename="${name}"`,
  });
  const body = Readable.from(request.method === "HEAD" ? [] : chunks, { highWaterMark: 1 });
  await pipeline(body, response).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
  return STREAMED;
}

export interface Workbook<Item> {
  /** The name of the download. */
  readonly name: string;
  /** How many columns say whose row it is. They stay in view. */
  readonly fixedColumns: number;
  readonly sheets: readonly (readonly [name: Message, table: Table<Item>])[];
}

/** Sends a workbook in the reader's language. Each of its sheets has a row for every item. */
export async function sendWorkbook<Item>(
  listing: Listing,
  { name, fixedColumns, sheets }: Workbook<Item>,
  read: ReadPage<Item>,
): Promise<typeof STREAMED | Refusal> {
  const { say } = listing;
  const rowsOf = await openRows(listing, read);
  if (isRefusal(rowsOf)) return rowsOf;
  const inWords = sheets.map(([title, table]) => ({
    name: say(title),
    headings: table.columns.map(([heading]) => say(heading)),
    fixedColumns,
    batches: rowsOf(table, say),
  }));
  return sendFile(listing, { name: `${name}.xlsx`, type: XLSX_TYPE }, workbookBytes(inWords));
}
