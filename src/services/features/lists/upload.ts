import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../../domain/refusal";
import { revisionKeyOf } from "../../../storage/lists/revisions";
import {
  countListsOf,
  insertList,
  reviseList,
  setListName,
} from "../../../storage/lists/word-lists";
import { entriesIn, type ImportedList, importList } from "../../../words/import";
import { parseLanguageOrName } from "../../../words/language-names";
import { getList, type OwnList, refuseGuest, UNKNOWN_TOKEN } from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import { newId } from "../../core/ids";
import { findOutcome, type Keyed } from "../../core/receipts";
import { inTurn, type SentFile } from "../../core/uploads";
import { write } from "../../core/write";
import { storeRevision } from "./revisions";

export const MAX_LISTS_A_PLAYER = 50;
const SAMPLE_SIZE = 20;

const TOO_MANY_LISTS = refuse(
  "limit-reached",
  message("list.too-many", { max: MAX_LISTS_A_PLAYER }),
);

export interface Upload extends SentFile {
  readonly name?: string;
  /** For a list that is given no name, in the language of whoever uploads it. */
  readonly defaultName: string;
}

/** What a receipt keeps of a new list. A repeat reads the file again for the rest of its report. */
interface Made {
  readonly key: string;
  readonly createdAt: number;
  /** A repeat may be in another language than the one that named the list. */
  readonly defaultName?: string;
}

export function previewList(owner: Player, upload: Upload, sampleSize?: number) {
  return inTurn(owner, upload, async () => {
    const read = await readUpload(upload);
    return isRefusal(read) ? read : reportOf(read, nameOf(upload), sampleSize);
  });
}

export async function createList(
  parlor: Parlor,
  owner: Player,
  upload: Upload,
  keyed: Keyed | null,
) {
  async function madeOrRefused(): Promise<Made | Refusal | null> {
    const isFull = (await countListsOf(parlor.db, owner.id)) >= MAX_LISTS_A_PLAYER;
    return (
      (await findOutcome<Made>(parlor, keyed)) ??
      (await refuseGuest(parlor, owner.id, "makeList")) ??
      (isFull ? TOO_MANY_LISTS : null)
    );
  }

  function store(read: ReadUpload): Promise<Made | Refusal> {
    const createdAt = parlor.now();
    const id = newId(createdAt);
    const list = { ...read, id, key: id, ownerId: owner.id, name: nameOf(upload), createdAt };
    return storeRevision(parlor, list, { ...read, ...upload }, () =>
      write(parlor, keyed, () => ({
        statements: insertList(list, MAX_LISTS_A_PLAYER),
        outcome: { key: id, createdAt, defaultName: upload.defaultName },
        refusals: { player: UNKNOWN_TOKEN, "list-room": TOO_MANY_LISTS },
      })),
    );
  }

  const atFirst = await madeOrRefused();
  if (isRefusal(atFirst)) return atFirst;
  return inTurn(owner, upload, async () => {
    // An earlier upload in the queue may have had the same key, or have used the owner's last free
    // place.
    const earlier = await madeOrRefused();
    if (isRefusal(earlier)) return earlier;
    const read = await readUpload(upload);
    if (isRefusal(read)) return read;
    const made = earlier ?? (await store(read));
    if (isRefusal(made)) return made;
    return storedReportOf(read, { ...made, id: made.key, name: nameOf({ ...upload, ...made }) });
  });
}

/** The list keeps its name and its language, unless the upload gives others. */
export function replaceList(parlor: Parlor, before: OwnList, upload: Upload) {
  const { id, ownerId } = before;
  return inTurn({ id: ownerId }, upload, async () => {
    const language = upload.language ?? before.language ?? undefined;
    const read = await readUpload({ ...upload, language });
    if (isRefusal(read)) return read;
    const key = revisionKeyOf(id, newId(parlor.now()).slice(-8));
    const after = await storeRevision(parlor, { ...read, key }, { ...read, ...upload }, () =>
      write(parlor, null, async () => {
        const list = await getList(parlor, id);
        if (isRefusal(list)) return list;
        const renaming = upload.name === undefined ? [] : [setListName(id, nameOf(upload))];
        return {
          statements: [...reviseList(list, key, parlor.now()), ...renaming],
          outcome: { ...list, key, name: upload.name?.trim() ?? list.name },
          onStored: () => parlor.pools.forget(list.key),
        };
      }),
    );
    return isRefusal(after) ? after : storedReportOf(read, after);
  });
}

type ReadUpload = ImportedList & { readonly language: string | null };

async function readUpload({
  bytes,
  signal,
  name,
  defaultName,
  ...options
}: Upload): Promise<ReadUpload | Refusal> {
  const language =
    options.language === undefined
      ? undefined
      : parseLanguageOrName(options.language, "/query/language");
  if (isRefusal(language)) return language;
  const imported = await importList(bytes, { ...options, language }, signal);
  return isRefusal(imported) ? imported : { ...imported, language: language ?? null };
}

function nameOf({ name, defaultName }: Upload): string {
  return name?.trim() ?? defaultName;
}

function reportOf(
  { batches: [first = "[]"], ...findings }: ReadUpload,
  name: string,
  sampleSize = SAMPLE_SIZE,
) {
  const sample = entriesIn(first)
    .slice(0, sampleSize)
    .map(({ difficulty, ...entry }) => entry);
  const { language, count, categories, playable, ...rest } = findings;
  return { name, language, count, categories, playable, sample, ...rest };
}

function storedReportOf(read: ReadUpload, list: { id: string; name: string; createdAt: number }) {
  const createdAt = new Date(list.createdAt).toISOString();
  return { id: list.id, ...reportOf(read, list.name), createdAt };
}
