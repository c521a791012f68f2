import { isRefusal, type Refusal } from "../../../domain/refusal";
import type { GroupWord, WordRecord, WordStatus } from "../../../domain/term/words";
import {
  learnerOf,
  placeOfGroupWord,
  placeOfRecord,
  readGroupWords,
  readRecords,
  type WordPlace,
} from "../../../storage/term/words";
import type { AboutMember, Ownership } from "../../core/access";
import { BAD_CURSOR, mapPage, type Page, type PageRequest, readPage } from "../../core/paging";
import type { Parlor } from "../../core/parlor";
import { getMember } from "../groups/members";

export interface MemberWord extends Omit<WordRecord, "lastPlayedAt"> {
  readonly lastPlayedAt: string;
}

type Request = PageRequest & { readonly status?: WordStatus };

// The numbers of a place, and then its key. Only a time is too large for 32 bits.
const RECORD_CURSOR = /^(\d \d{1,15}):([^\0]+)$/;
const GROUP_CURSOR = /^(-?\d{1,9} -?\d{1,9} \d{1,9}):([^\0]+)$/;

export async function listWordsOfMember(
  parlor: Parlor,
  access: AboutMember,
  request: Request,
): Promise<Page<MemberWord> | Refusal> {
  const member = await getMember(parlor, access, access.subjectId);
  if (isRefusal(member)) return member;
  const learner = learnerOf(member.playerId, access.group.id, member.managedBy !== null);
  const page = await readWeakestFirst(request, RECORD_CURSOR, placeOfRecord, (after, count) =>
    readRecords(parlor.db, learner, after, count, request.status),
  );
  return mapPage(page, ({ answer, clue, language, status, played, won, lastPlayedAt }) => ({
    ...{ answer, clue, language, status, played, won },
    lastPlayedAt: new Date(lastPlayedAt).toISOString(),
  }));
}

export function listWordsOfGroup(
  { db }: Parlor,
  { group }: Ownership,
  request: Request,
): Promise<Page<GroupWord> | Refusal> {
  return readWeakestFirst(request, GROUP_CURSOR, placeOfGroupWord, (after, count) =>
    readGroupWords(db, group.id, after, count, request.status),
  );
}

async function readWeakestFirst<Item>(
  request: PageRequest,
  cursorShape: RegExp,
  placeOf: (item: Item) => WordPlace,
  read: (after: WordPlace | null, count: number) => Promise<readonly Item[]>,
): Promise<Page<Item> | Refusal> {
  const after = request.cursor === undefined ? null : parsePlace(request.cursor, cursorShape);
  if (isRefusal(after)) return after;
  return readPage(
    request,
    (count) => read(after, count),
    (last) => cursorOf(placeOf(last)),
  );
}

function cursorOf({ ranks, key }: WordPlace): string {
  return Buffer.from(`${ranks.join(" ")}:${key}`).toString("base64url");
}

function parsePlace(cursor: string, shape: RegExp): WordPlace | Refusal {
  const [, ranks, key] = shape.exec(Buffer.from(cursor, "base64url").toString()) ?? [];
  return ranks && key ? { ranks: ranks.split(" ").map(Number), key } : BAD_CURSOR;
}
