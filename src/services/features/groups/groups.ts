import { parseTimeZone, UTC } from "../../../domain/calendar";
import { parseLanguage } from "../../../domain/letters/language";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import type { Statement } from "../../../storage/driver";
import {
  insertGroup,
  type JoinedGroup,
  markGroupDeleted,
  readGroupsOf,
  type Role,
  setLanguage,
  updateGroup,
} from "../../../storage/groups/groups";
import { deleteJoinCode } from "../../../storage/join-codes";
import {
  asMember,
  type IndependentPlayer,
  NO_LONGER_OWNING,
  type Ownership,
  refuseGuest,
  UNKNOWN_TOKEN,
  whileOwning,
} from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import { newId } from "../../core/ids";
import { type Page, type PageRequest, readNewestFirst } from "../../core/paging";
import type { Keyed } from "../../core/receipts";
import { change, write } from "../../core/write";
import { admitting } from "./admission";
import { currentCodeOf, newJoinCode } from "./join-code";
import { OVER_A_LIMIT } from "./limits";

export interface PublicGroup {
  readonly id: string;
  readonly name: string;
  readonly timeZone: string;
  readonly language: string | null;
  readonly role: Role;
  readonly memberCount: number;
  readonly joinCode: string | null;
  readonly joinCodeExpiresAt: string | null;
  readonly createdAt: string;
}

const NO_CODE = { joinCode: null, joinCodeExpiresAt: null };

export function showGroup(parlor: Parlor, group: JoinedGroup): PublicGroup {
  const { id, name, timeZone, language, role, memberCount } = group;
  const code = (role === "owner" && currentCodeOf(parlor, group)) || NO_CODE;
  const createdAt = new Date(group.createdAt).toISOString();
  return { id, name, timeZone, language, role, memberCount, ...code, createdAt };
}

function languageIn({ language = null }: { readonly language?: string | null }) {
  return language === null ? null : parseLanguage(language, "/body/language");
}

async function reread(parlor: Parlor, caller: Player, id: string): Promise<PublicGroup | Refusal> {
  const membership = await asMember(parlor, caller, id);
  return isRefusal(membership) ? membership : showGroup(parlor, membership.group);
}

export async function createGroup(
  parlor: Parlor,
  caller: IndependentPlayer,
  request: { readonly name: string; readonly timeZone?: string; readonly language?: string },
  keyed: Keyed | null,
): Promise<PublicGroup | Refusal> {
  const timeZone = parseTimeZone(request.timeZone ?? UTC, "/body/timeZone");
  if (isRefusal(timeZone)) return timeZone;
  const language = languageIn(request);
  if (isRefusal(language)) return language;

  const made = await write(parlor, keyed, async () => {
    const refusal = await refuseGuest(parlor, caller.id, "makeGroup");
    if (refusal) return refusal;
    const createdAt = parlor.now();
    const id = newId(createdAt);
    const admission = await admitting(parlor, id, caller.id, "owner");
    if (isRefusal(admission)) return admission;
    return {
      statements: [
        insertGroup({ id, name: request.name.trim(), timeZone, language, createdAt }),
        ...admission,
        ...newJoinCode(parlor, id).statements,
      ],
      outcome: { id },
      refusals: { ...OVER_A_LIMIT, player: UNKNOWN_TOKEN },
    };
  });
  return isRefusal(made) ? made : reread(parlor, caller, made.id);
}

export function listGroupsOf(
  parlor: Parlor,
  caller: Player,
  request: PageRequest,
): Promise<Page<PublicGroup> | Refusal> {
  return readNewestFirst(request, async (before, count) =>
    (await readGroupsOf(parlor.db, caller.id, before, count)).map((group) =>
      showGroup(parlor, group),
    ),
  );
}

/** An owner's change to their group. */
export function writeAsOwner(
  parlor: Parlor,
  ownership: Ownership,
  statements: readonly Statement[],
): Promise<Refusal | null> {
  return change(parlor, () => ({
    statements: [...whileOwning(ownership), ...statements],
    refusals: NO_LONGER_OWNING,
  }));
}

export async function editGroup(
  parlor: Parlor,
  ownership: Ownership,
  edits: {
    readonly name?: string;
    readonly timeZone?: string | null;
    readonly language?: string | null;
  },
): Promise<PublicGroup | Refusal> {
  const { group } = ownership;
  const name = edits.name?.trim() ?? null;
  const timeZone =
    edits.timeZone === undefined ? null : parseTimeZone(edits.timeZone ?? UTC, "/body/timeZone");
  if (isRefusal(timeZone)) return timeZone;
  const language = edits.language === undefined ? group.language : languageIn(edits);
  if (isRefusal(language)) return language;
  const statements = [
    updateGroup(group.id, name, timeZone),
    ...(edits.language === undefined ? [] : [setLanguage(group.id, language)]),
  ];
  return (
    (await writeAsOwner(parlor, ownership, statements)) ??
    showGroup(parlor, {
      ...group,
      name: name ?? group.name,
      timeZone: timeZone ?? group.timeZone,
      language,
    })
  );
}

/**
 * After this write, every request for the group or its contents is refused. A chore then erases
 * them.
 */
export function deleting({ now }: Parlor, groupId: string): Statement[] {
  return [markGroupDeleted(groupId, now()), deleteJoinCode(groupId)];
}

export function deleteGroup(parlor: Parlor, ownership: Ownership): Promise<Refusal | null> {
  return writeAsOwner(parlor, ownership, deleting(parlor, ownership.group.id));
}
