import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import type { Request, Response } from "express";
import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Page, PageRequest } from "../../services/core/paging";
import { english, type Say } from "../../wording/say";
import { type Answer, ok, STREAMED } from "../handler";
import { cellInWords, type Table, tableText } from "./layout";

// With the byte order mark, Excel reads the accents right.
const FOR_EXCEL = {
  escape_formulas: true,
  record_delimiter: "windows",
  quoted_match: /[\n;]/,
} as const;
const ROWS_A_READ = 200;

interface Listing {
  readonly request: Request;
  readonly response: Response;
  readonly say: Say;
  readonly recheckAccess: () => Promise<Refusal | undefined>;
  readonly query: PageRequest & { readonly format?: string };
}

/**
 * Replies with one page, as JSON or text. With `format=csv` it sends every page as one download,
 * and holds one page in memory at a time. Programs read a CSV, so it is in English for everyone.
 */
export async function pageOrCsv<Item, Found extends Page<Item>>(
  { request, response, say, recheckAccess, query }: Listing,
  table: Table<Item>,
  read: (page: PageRequest) => Promise<Found | Refusal>,
): Promise<Answer<Found>> {
  if (query.format !== "csv") {
    return ok(await read({ limit: query.limit, cursor: query.cursor }), (page) =>
      tableText(say, table, page),
    );
  }
  const first = await read({ limit: ROWS_A_READ, cursor: undefined });
  if (isRefusal(first)) return first;

  async function* chunks(page: Page<Item>): AsyncGenerator<string> {
    yield stringify([table.columns.map(([heading]) => english(heading))], {
      ...FOR_EXCEL,
      bom: true,
    });
    for (;;) {
      yield stringify(
        page.items.map((item) => table.columns.map(([, cell]) => cellInWords(english, cell(item)))),
        FOR_EXCEL,
      );
      if (page.nextCursor === null) return;
      await nextTurn();
      const next =
        (await recheckAccess()) ?? (await read({ limit: ROWS_A_READ, cursor: page.nextCursor }));
      // The connection is cut, so that half a file can't pass for the whole.
      if (isRefusal(next)) return void response.destroy();
      page = next;
    }
  }

  response.writeHead(200, {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="${table.name}.csv"`,
  });
  const body = Readable.from(request.method === "HEAD" ? [] : chunks(first), { highWaterMark: 1 });
  await pipeline(body, response).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
  return STREAMED;
}
