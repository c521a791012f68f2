import type { Entry } from "../../domain/entries/entry";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import {
  findList,
  hideList,
  type OwnedWordList,
  readEntries,
  readListsOf,
  type WordList,
} from "../../storage/queries/word-lists";
import { isId } from "../support/ids";
import {
  BAD_CURSOR,
  type Page,
  type PageRequest,
  readNewestFirst,
  readPage,
} from "../support/paging";
import type { Parlor, Player } from "../parlor";
import { CONFLICT, untilStored } from "../support/retry";

const NO_SUCH_LIST = refuse("not-found", "No word list has this id.");

function withoutOwner({ ownerId, ...list }: OwnedWordList): WordList {
  return list;
}

async function findOwned({ db }: Parlor, id: string): Promise<OwnedWordList | Refusal> {
  return (isId(id) ? await findList(db, id) : undefined) ?? NO_SUCH_LIST;
}

async function getOwnList(
  parlor: Parlor,
  id: string,
  caller: Player,
): Promise<OwnedWordList | Refusal> {
  const list = await findOwned(parlor, id);
  if (isRefusal(list) || list.ownerId === caller.id) return list;
  return refuse("forbidden", "This word list belongs to another player.");
}

export async function getList(parlor: Parlor, id: string): Promise<WordList | Refusal> {
  const list = await findOwned(parlor, id);
  return isRefusal(list) ? list : withoutOwner(list);
}

export function listListsOf(
  { db }: Parlor,
  caller: Player,
  request: PageRequest,
): Promise<Page<WordList> | Refusal> {
  return readNewestFirst(request, async (before, count) =>
    (await readListsOf(db, caller.id, before, count)).map(withoutOwner),
  );
}

export async function listEntries(
  parlor: Parlor,
  id: string,
  caller: Player,
  request: PageRequest,
): Promise<Page<Entry> | Refusal> {
  const list = await getOwnList(parlor, id, caller);
  if (isRefusal(list)) return list;
  const { cursor = "0" } = request;
  if (!/^\d{1,9}$/.test(cursor)) return BAD_CURSOR;

  const from = Number(cursor);
  const read = async (count: number) =>
    (await readEntries(parlor.db, id, from, count)).map(({ difficulty, ...entry }) => entry);
  return readPage(request, read, (_, size) => String(from + size));
}

/** The list is hidden at once. Its entries stay until no running game needs them. */
export function deleteList(parlor: Parlor, id: string, caller: Player): Promise<null | Refusal> {
  return untilStored(async () => {
    const list = await getOwnList(parlor, id, caller);
    if (isRefusal(list)) return list;
    return (await parlor.db.commit(hideList(list, parlor.now()))) ? CONFLICT : null;
  });
}
