import type { Entry } from "../../../domain/entries/entry";
import type { Playable } from "../../../domain/entries/playable";
import { isRefusal, type Refusal, refuse, refuseField } from "../../../domain/refusal";
import { readEntries } from "../../../storage/lists/revisions";
import {
  eraseList,
  findList,
  readListsOf,
  setListName,
  type WordList,
} from "../../../storage/lists/word-lists";
import type { Parlor, Player } from "../../core/parlor";
import { isId } from "../../core/ids";
import {
  BAD_CURSOR,
  type Page,
  type PageRequest,
  readNewestFirst,
  readPage,
} from "../../core/paging";
import { change } from "../../core/write";
import { playableOf } from "./revisions";

const NO_SUCH_LIST = refuse("not-found", "No word list has this id.");
const REPLACED = refuseField("/query/cursor", "The list's entries were replaced: start again.");

export interface PublicList extends Pick<
  WordList,
  "id" | "name" | "language" | "count" | "categories"
> {
  readonly playable: Playable;
  readonly createdAt: string;
}

export async function publicList(parlor: Parlor, list: WordList): Promise<PublicList> {
  const { id, name, language, count, categories } = list;
  const [playable, createdAt] = [
    await playableOf(parlor, list),
    new Date(list.createdAt).toISOString(),
  ];
  return { id, name, language, count, categories, playable, createdAt };
}

export async function getList({ db }: Parlor, id: string): Promise<WordList | Refusal> {
  return (isId(id) ? await findList(db, id) : undefined) ?? NO_SUCH_LIST;
}

export async function getOwnList(
  parlor: Parlor,
  id: string,
  caller: Player,
): Promise<WordList | Refusal> {
  const list = await getList(parlor, id);
  if (isRefusal(list) || list.ownerId === caller.id) return list;
  return refuse("forbidden", "This word list belongs to another player.");
}

export async function showList(parlor: Parlor, id: string): Promise<PublicList | Refusal> {
  const list = await getList(parlor, id);
  return isRefusal(list) ? list : publicList(parlor, list);
}

export function listListsOf(
  parlor: Parlor,
  caller: Player,
  request: PageRequest,
): Promise<Page<PublicList> | Refusal> {
  return readNewestFirst(request, async (before, count) => {
    const lists = await readListsOf(parlor.db, caller.id, before, count);
    return Promise.all(lists.map((list) => publicList(parlor, list)));
  });
}

export async function listEntries(
  parlor: Parlor,
  id: string,
  caller: Player,
  request: PageRequest,
): Promise<Page<Entry> | Refusal> {
  const list = await getOwnList(parlor, id, caller);
  if (isRefusal(list)) return list;
  // A cursor names its revision, so that pages of two can't pass for one list.
  const tag = list.key.slice(id.length);
  const [, position, cursorTag = ""] =
    /^(\d{1,9})(\.\w+)?$/.exec(request.cursor ?? `0${tag}`) ?? [];
  if (position === undefined) return BAD_CURSOR;
  if (cursorTag !== tag) return REPLACED;

  const from = Number(position);
  const read = async (count: number) =>
    (await readEntries(parlor.db, list.key, from, count)).map(({ difficulty, ...entry }) => entry);
  return readPage(request, read, (_, size) => `${from + size}${tag}`);
}

export async function renameList(
  parlor: Parlor,
  id: string,
  caller: Player,
  name: string | undefined,
): Promise<PublicList | Refusal> {
  const refusal = await change(parlor, async () => {
    const list = await getOwnList(parlor, id, caller);
    return isRefusal(list) ? list : { statements: [setListName(id, name?.trim() ?? list.name)] };
  });
  return refusal ?? showList(parlor, id);
}

/** The list goes at once. Its entries stay until nothing needs them. */
export function deleteList(parlor: Parlor, id: string, caller: Player): Promise<null | Refusal> {
  return change(parlor, async () => {
    const list = await getOwnList(parlor, id, caller);
    if (isRefusal(list)) return list;
    return {
      statements: eraseList(list, parlor.now()),
      onStored: () => parlor.pools.forget(list.key),
    };
  });
}
