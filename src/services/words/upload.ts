import { parseLanguage } from "../../domain/letters/language";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findPlayer } from "../../storage/queries/players";
import {
  countListsOf,
  insertEntries,
  insertHiddenList,
  publishList,
  type WordList,
} from "../../storage/queries/word-lists";
import { entriesIn, type ImportedList, importList, type ImportOptions } from "../../words/import";
import { newId } from "../support/ids";
import type { Parlor, Player } from "../parlor";
import { UNKNOWN_TOKEN } from "../access";
import { CONFLICT, untilStored } from "../support/retry";

export const MAX_LISTS_A_PLAYER = 50;
const ENTRIES_A_WRITE = 2000;

const TOO_MANY_LISTS = refuse(
  "limit-reached",
  `A player may keep ${MAX_LISTS_A_PLAYER} word lists. Delete one to make room.`,
);

export interface Upload extends ImportOptions {
  readonly name?: string;
  readonly bytes: Buffer;
}

export type ImportReport = WordList & Omit<ImportedList, "batches" | "rows" | "doubts">;

async function refuseIfFull({ db }: Parlor, owner: Player): Promise<Refusal | null> {
  return (await countListsOf(db, owner.id)) >= MAX_LISTS_A_PLAYER ? TOO_MANY_LISTS : null;
}

export async function createList(
  parlor: Parlor,
  owner: Player,
  upload: Upload,
): Promise<ImportReport | Refusal> {
  const language =
    upload.language === undefined ? undefined : parseLanguage(upload.language, "/query/language");
  if (isRefusal(language)) return language;
  // One import at a time: each yields, but many at once would still crowd the moves out. The ones
  // ahead may take the owner's last place, so it is looked for again.
  const inTurn = async () =>
    (await refuseIfFull(parlor, owner)) ?? readAndStore(parlor, owner, { ...upload, language });
  return (await refuseIfFull(parlor, owner)) ?? parlor.queue("import", inTurn);
}

async function readAndStore(
  parlor: Parlor,
  owner: Player,
  { bytes, name = "Word list", ...options }: Upload,
): Promise<ImportReport | Refusal> {
  const imported = await importList(bytes, options);
  if (isRefusal(imported)) return imported;
  const { batches, categories, rows, doubts, ...report } = imported;
  const rated = batches.flatMap(entriesIn);

  const { db, now, pools } = parlor;
  const id = newId(now());
  const list = {
    id,
    name: name.trim(),
    language: options.language ?? null,
    count: rated.length,
    categories,
  };
  // Written in chunks while hidden, and published by one last write: all or nothing.
  let conflict = await db.commit([insertHiddenList(list, now())]);
  for (let from = 0; !conflict && from < rated.length; from += ENTRIES_A_WRITE) {
    conflict = await db.commit(insertEntries(id, from, rated.slice(from, from + ENTRIES_A_WRITE)));
  }
  if (conflict) return refuse("conflict", "The list could not be stored. Try again.");

  return untilStored(async () => {
    if (!(await db.commit(publishList({ ...list, ownerId: owner.id }, MAX_LISTS_A_PLAYER)))) {
      await pools.remember(id, () => Promise.resolve(rated));
      return { ...list, ...report };
    }
    if (!(await findPlayer(db, owner.id))) return UNKNOWN_TOKEN;
    return (await refuseIfFull(parlor, owner)) ?? CONFLICT;
  });
}
