import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuseField } from "../../domain/refusal";
import { END_OF_IDS, isId } from "./ids";

export interface PageRequest {
  readonly limit?: number;
  readonly cursor?: string;
}

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly nextCursor: string | null;
}

const DEFAULT_LIMIT = 20;

export const BAD_CURSOR = refuseField("/query/cursor", message("page.bad-cursor"));

/** Reads one item more than the limit, to learn whether there is a next page. */
export async function readPage<Item>(
  { limit = DEFAULT_LIMIT }: PageRequest,
  read: (count: number) => Promise<readonly Item[] | Refusal>,
  cursorAfter: (last: Item, pageSize: number) => string,
): Promise<Page<Item> | Refusal> {
  const found = await read(limit + 1);
  if (isRefusal(found)) return found;
  const items = found.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: last && found.length > limit ? cursorAfter(last, limit) : null };
}

export function mapPage<Item, Shown>(
  page: Page<Item> | Refusal,
  show: (item: Item) => Shown,
): Page<Shown> | Refusal {
  return isRefusal(page) ? page : { items: page.items.map(show), nextCursor: page.nextCursor };
}

/** A page of things that are listed newest first, by id. */
export async function readNewestFirst<Item extends { readonly id: string }>(
  request: PageRequest,
  read: (before: string, count: number) => Promise<readonly Item[]>,
): Promise<Page<Item> | Refusal> {
  const { cursor } = request;
  if (cursor !== undefined && !isId(cursor)) return BAD_CURSOR;
  return readPage(
    request,
    (count) => read(cursor ?? END_OF_IDS, count),
    (last) => last.id,
  );
}
