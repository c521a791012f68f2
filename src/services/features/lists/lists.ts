import type { Entry } from "../../../domain/entries/entry";
import type { Playable } from "../../../domain/entries/playable";
import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuseField } from "../../../domain/refusal";
import { readEntries } from "../../../storage/lists/revisions";
import { eraseList, readListsOf, type WordList } from "../../../storage/lists/word-lists";
import { getList, type OwnList } from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import {
  BAD_CURSOR,
  type Page,
  type PageRequest,
  readNewestFirst,
  readPage,
} from "../../core/paging";
import { change } from "../../core/write";

const REPLACED = refuseField("/query/cursor", message("list.replaced-while-paging"));

export interface PublicList extends Pick<
  WordList,
  "id" | "name" | "language" | "count" | "categories"
> {
  readonly playable: Playable;
  readonly createdAt: string;
}

function publicList(list: WordList): PublicList {
  const { id, name, language, count, categories, playable } = list;
  const createdAt = new Date(list.createdAt).toISOString();
  return { id, name, language, count, categories, playable, createdAt };
}

export async function showList(parlor: Parlor, id: string): Promise<PublicList | Refusal> {
  const list = await getList(parlor, id);
  return isRefusal(list) ? list : publicList(list);
}

export function listListsOf(
  parlor: Parlor,
  caller: Player,
  request: PageRequest,
): Promise<Page<PublicList> | Refusal> {
  return readNewestFirst(request, async (before, count) => {
    const lists = await readListsOf(parlor.db, caller.id, before, count);
    return lists.map(publicList);
  });
}

export async function listEntries(
  parlor: Parlor,
  list: OwnList,
  request: PageRequest,
): Promise<Page<Entry> | Refusal> {
  // A cursor names its revision, so that a reader never gets pages from two revisions.
  const tag = list.key.slice(list.id.length);
  const [, position, cursorTag = ""] =
    /^(\d{1,9})(\.\w+)?$/.exec(request.cursor ?? `0${tag}`) ?? [];
  if (position === undefined) return BAD_CURSOR;
  if (cursorTag !== tag) return REPLACED;

  const from = Number(position);
  const read = async (count: number) =>
    (await readEntries(parlor.db, list.key, from, count)).map(({ difficulty, ...entry }) => entry);
  return readPage(request, read, (_, size) => `${from + size}${tag}`);
}

/** The list goes at once. Its entries stay until nothing needs them. */
export function deleteList(parlor: Parlor, { id }: OwnList): Promise<null | Refusal> {
  return change(parlor, async () => {
    const list = await getList(parlor, id);
    if (isRefusal(list)) return list;
    return {
      statements: eraseList(list, parlor.now()),
      onStored: () => parlor.pools.forget(list.key),
    };
  });
}
