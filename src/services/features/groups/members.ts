import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../../domain/refusal";
import type { Role } from "../../../storage/groups/groups";
import {
  findMember,
  hasAnOwner,
  holdMembership,
  type Member,
  type NamePlace,
  readMembers,
  readMembersWith,
  setExternalId,
  setRole,
} from "../../../storage/groups/members";
import {
  type Caller,
  type Membership,
  NO_LONGER_OWNING,
  type Ownership,
  whileOwning,
} from "../../core/access";
import type { Parlor } from "../../core/parlor";
import { recoding, renaming } from "../players/players";
import { newSignInCode } from "../../core/codes";
import { isId } from "../../core/ids";
import { BAD_CURSOR, mapPage, type Page, type PageRequest, readPage } from "../../core/paging";
import type { Keyed } from "../../core/receipts";
import { seal, unseal } from "../../core/sealing";
import { change, write } from "../../core/write";
import { OVER_A_LIMIT } from "./limits";

export interface PublicMember {
  readonly playerId: string;
  readonly name: string;
  readonly role: Role;
  readonly managed: boolean;
  readonly externalId: string | null;
}

export const NO_SUCH_MEMBER = refuse("not-found", message("member.not-found"));
export const MEMBER_REFUSALS = {
  ...NO_LONGER_OWNING,
  ...OVER_A_LIMIT,
  membership: NO_SUCH_MEMBER,
  player: NO_SUCH_MEMBER,
  "external-id": refuse("conflict", message("member.external-id-taken")),
};

export function showMember({ playerId, name, role, managedBy, externalId }: Member): PublicMember {
  return { playerId, name, role, managed: managedBy !== null, externalId };
}

export async function getMember(
  { db }: Parlor,
  { group }: Membership,
  playerId: string,
): Promise<Member | Refusal> {
  return (isId(playerId) ? await findMember(db, group.id, playerId) : undefined) ?? NO_SUCH_MEMBER;
}

/** A page of members. Its cursor holds a name and goes in a URL, which proxies log, so it is sealed. */
export async function readByName<Named extends NamePlace>(
  parlor: Parlor,
  { tokenId }: Caller,
  request: PageRequest,
  read: (after: NamePlace, count: number) => Promise<readonly Named[]>,
): Promise<Page<Named> | Refusal> {
  // The server may have no secret, so the token's id is added. That id is in no URL while the token
  // works.
  const secret = `${parlor.secret} ${tokenId}`;
  const place = request.cursor === undefined ? " " : unseal(request.cursor, secret);
  const [, playerId, sortName] = /^(\w*) ([^\0]*)$/.exec(place ?? "") ?? [];
  if (playerId === undefined || sortName === undefined) return BAD_CURSOR;
  return readPage(
    request,
    (count) => read({ playerId, sortName }, count),
    (last) => seal(`${last.playerId} ${last.sortName}`, secret),
  );
}

export async function listMembers(
  parlor: Parlor,
  caller: Caller,
  { group }: Ownership,
  request: PageRequest & { readonly externalId?: string },
): Promise<Page<PublicMember> | Refusal> {
  const { externalId } = request;
  const page = await readByName(parlor, caller, request, (after, count) =>
    externalId === undefined
      ? readMembers(parlor.db, group.id, after, count)
      : readMembersWith(parlor.db, group.id, "externalId", [externalId]),
  );
  return mapPage(page, showMember);
}

export async function editMember(
  parlor: Parlor,
  ownership: Ownership,
  playerId: string,
  { name, role, externalId }: Partial<Pick<Member, "name" | "role" | "externalId">>,
): Promise<PublicMember | Refusal> {
  const member = await getMember(parlor, ownership, playerId);
  if (isRefusal(member)) return member;
  if (member.managedBy === null && name !== undefined) {
    return refuse("forbidden", message("member.chooses-own-name"));
  }
  if (member.managedBy !== null && role === "owner") {
    return refuse("forbidden", message("managed.cannot-own"));
  }

  const groupId = ownership.group.id;
  const refusal = await change(parlor, () => ({
    statements: [
      ...whileOwning(ownership),
      holdMembership(groupId, playerId),
      ...(name === undefined ? [] : renaming(playerId, name)),
      ...(role === undefined ? [] : [setRole(groupId, playerId, role), hasAnOwner(groupId)]),
      ...(externalId === undefined ? [] : setExternalId(groupId, { playerId, externalId })),
    ],
    refusals: MEMBER_REFUSALS,
  }));
  return (
    refusal ??
    showMember({
      ...member,
      name: name?.trim() ?? member.name,
      role: role ?? member.role,
      externalId: externalId === undefined ? member.externalId : externalId,
    })
  );
}

export async function replaceMembersCode(
  parlor: Parlor,
  ownership: Ownership,
  playerId: string,
  keyed: Keyed | null,
): Promise<{ signInCode: string } | Refusal> {
  const member = await getMember(parlor, ownership, playerId);
  if (isRefusal(member)) return member;
  if (member.managedBy === null) {
    return refuse("forbidden", message("member.makes-own-code"));
  }
  const made = await write(parlor, keyed, () => {
    const signInCode = newSignInCode();
    return {
      statements: [
        ...whileOwning(ownership),
        holdMembership(ownership.group.id, playerId),
        ...recoding(playerId, signInCode),
      ],
      outcome: { secrets: { signInCode } },
      refusals: MEMBER_REFUSALS,
    };
  });
  return isRefusal(made) ? made : made.secrets;
}
