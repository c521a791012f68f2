import type { Challenge } from "../../domain/challenges/challenge";
import type { Match } from "../../domain/match/match";
import { peopleIn } from "../../domain/match/seats";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import { findChallenge } from "../../storage/challenges/challenges";
import { isEntrant } from "../../storage/challenges/players";
import type { Statement } from "../../storage/driver";
import {
  findGroup,
  type Group,
  type JoinedGroup,
  lockGroup,
  readGroupsOf,
} from "../../storage/groups/groups";
import { findMember, stillOwns } from "../../storage/groups/members";
import { findList, type WordList } from "../../storage/lists/word-lists";
import { findManagingGroupId, findPlayer, isGuest } from "../../storage/players/players";
import { findTokenHolder } from "../../storage/players/tokens";
import type { Parlor, Player } from "./parlor";
import { digest, END_OF_IDS, isId } from "./ids";

// Who is calling, and what they may reach. Access is checked first, and gives a proof such as an
// `Ownership`. A use case takes that proof, and only this file makes one.

export const MAX_GROUPS = 100;

export interface Caller extends Player {
  /** The token that was sent; null when an owner acts for this player. */
  readonly tokenId: string | null;
}

/** A caller in one of their groups. */
export interface Membership {
  readonly group: JoinedGroup;
  readonly playerId: string;
}

export interface Ownership extends Membership {
  readonly group: JoinedGroup & { readonly role: "owner" };
}

/** A caller in a challenge of one of their groups. */
export interface InChallenge extends Membership {
  readonly challenge: Challenge;
  readonly isPlayed: boolean;
  readonly isForSome: boolean;
}

/** A caller who may see the marks and words of the player `subjectId`, if that is a member. */
export interface AboutMember extends Membership {
  readonly subjectId: string;
}

export const UNKNOWN_TOKEN = refuse("unauthorized", message("access.unknown-token"));
export const MEMBERS_TOKEN_NEEDED = refuse("unauthorized", message("access.group-needs-token"));
export const NO_SUCH_GROUP = refuse("not-found", message("group.not-found"));
export const NO_SUCH_CHALLENGE = refuse("not-found", message("challenge.not-found"));
export const NOT_A_MEMBER = refuse("forbidden", message("access.not-a-member"));
export const NOT_AN_OWNER = refuse("forbidden", message("access.not-an-owner"));
const NO_SUCH_LIST = refuse("not-found", message("list.not-found"));
export const NO_SUCH_PLAYER = refuse("not-found", message("player.not-found"));

/** Read on every request, so that a token which any process revokes fails at once. */
export async function authenticate({ db }: Parlor, token: string): Promise<Caller | Refusal> {
  const holder = await findTokenHolder(db, digest(token));
  if (!holder) return UNKNOWN_TOKEN;
  const { id, name, createdAt, managedBy, tokenId } = holder;
  return { id, name, createdAt, managedBy, tokenId };
}

/** The managed member whom an owner names in `Parlor-Player`. */
export async function actFor({ db }: Parlor, owner: Caller, id: string): Promise<Caller | Refusal> {
  const player = isId(id) ? await findPlayer(db, id) : undefined;
  const group = player?.managedBy ? await findGroup(db, player.managedBy, owner.id) : undefined;
  return player && group?.role === "owner"
    ? { tokenId: null, ...player }
    : refuse("forbidden", message("access.cannot-act-for"));
}

/** A caller who sent a token of their own. */
export interface TokenHolder extends Caller {
  readonly tokenId: string;
}

export function asTokenHolder(caller: Caller): TokenHolder | Refusal {
  const { tokenId } = caller;
  return tokenId === null
    ? refuse("forbidden", message("access.tokens-are-own"))
    : { ...caller, tokenId };
}

/** A player whom no group manages, and who so decides about their own account. */
export interface IndependentPlayer extends Player {
  readonly managedBy: null;
}

const NOT_FOR_THE_MANAGED = {
  rename: refuse("forbidden", message("managed.cannot-rename")),
  delete: refuse("forbidden", message("managed.cannot-delete")),
  makeSignInCode: refuse("forbidden", message("managed.cannot-make-code")),
  makeGroup: refuse("forbidden", message("managed.cannot-make-group")),
  leaveGroup: refuse("forbidden", message("managed.cannot-leave")),
  joinOutside: refuse("forbidden", message("managed.cannot-join")),
};

export type IndependentAction = keyof typeof NOT_FOR_THE_MANAGED;

export function asIndependent(
  player: Player,
  action: IndependentAction,
): IndependentPlayer | Refusal {
  const { managedBy } = player;
  return managedBy === null ? { ...player, managedBy } : NOT_FOR_THE_MANAGED[action];
}

const REGISTRATION_CLOSED = refuse("registration-closed", message("registration.closed"));
const NOT_FOR_GUESTS = {
  makeGroup: refuse("registration-closed", message("registration.guest-group")),
  makeList: refuse("registration-closed", message("registration.guest-list")),
  makeGameForOthers: refuse("registration-closed", message("registration.guest-game")),
  askForRematch: refuse("registration-closed", message("registration.guest-rematch")),
};

export function refuseRegistering({ registration }: Parlor): Refusal | null {
  return registration === "closed" ? REGISTRATION_CLOSED : null;
}

/** Otherwise one game's code would open a closed server: each guest could let more in. */
export async function refuseGuest(
  { db, registration }: Parlor,
  playerId: string | null,
  action: keyof typeof NOT_FOR_GUESTS,
): Promise<Refusal | null> {
  const isRefused = registration === "closed" && playerId && (await isGuest(db, playerId));
  return isRefused ? NOT_FOR_GUESTS[action] : null;
}

export async function asMember(
  { db }: Parlor,
  caller: Player | null,
  groupId: string,
): Promise<Membership | Refusal> {
  if (!caller) return MEMBERS_TOKEN_NEEDED;
  const group = isId(groupId) ? await findGroup(db, groupId, caller.id) : undefined;
  if (!group) return NO_SUCH_GROUP;
  const { role } = group;
  return role ? { group: Object.assign(group, { role }), playerId: caller.id } : NOT_A_MEMBER;
}

/** Newest first, which is also the order in which a write locks several groups. */
export async function membershipsOf({ db }: Parlor, playerId: string): Promise<Membership[]> {
  const groups = await readGroupsOf(db, playerId, END_OF_IDS, MAX_GROUPS);
  return groups.map((group) => ({ group, playerId }));
}

export async function inChallenge(
  parlor: Parlor,
  caller: Player | null,
  id: string,
): Promise<InChallenge | Refusal> {
  if (!caller) return MEMBERS_TOKEN_NEEDED;
  const stored = isId(id) ? await findChallenge(parlor.db, id) : undefined;
  if (!stored) return NO_SUCH_CHALLENGE;
  const { challenge, isPlayed, isForSome } = stored;
  const membership = await asMember(parlor, caller, challenge.groupId);
  if (isRefusal(membership)) return membership;
  if (isForSome && !(await isEntrant(parlor.db, id, caller.id))) {
    return refuse("forbidden", message("access.challenge-for-others"));
  }
  return Object.assign(membership, { challenge, isPlayed, isForSome });
}

/** An owner may ask about any member, or about all. Anyone else may ask only about themselves. */
export function aboutMemberOrAll(
  membership: Membership,
  subjectId: string | undefined,
): AboutMember | Ownership | Refusal {
  const { playerId } = membership;
  if (isOwner(membership))
    return subjectId === undefined ? membership : { ...membership, subjectId };
  return subjectId === undefined || subjectId === playerId
    ? { ...membership, subjectId: playerId }
    : refuse("forbidden", message("access.own-results-only"));
}

export function refuseStandings(access: InChallenge): Refusal | null {
  return access.challenge.showStandings || isOwner(access)
    ? null
    : refuse("forbidden", message("access.standings-hidden"));
}

export function isOwner<Access extends Membership>(access: Access): access is Access & Ownership {
  return access.group.role === "owner";
}

export function onlyOwner<Access extends Membership>(
  access: Access | Refusal,
): (Access & Ownership) | Refusal {
  return isRefusal(access) || isOwner(access) ? access : NOT_AN_OWNER;
}

/** Begins an owner's write, which fails if the group or their ownership went after it was read. */
export function whileOwning({ group, playerId }: Ownership): Statement[] {
  return [lockGroup(group.id), stillOwns(group.id, playerId)];
}

export const NO_LONGER_OWNING = { group: NO_SUCH_GROUP, ownership: NOT_AN_OWNER };

/** A managed player is unknown outside their group. */
export async function visiblePlayer(
  parlor: Parlor,
  caller: Player | null,
  id: string,
): Promise<Player | Refusal> {
  const player = isId(id) ? await findPlayer(parlor.db, id) : undefined;
  const isHidden = player?.managedBy && isRefusal(await asMember(parlor, caller, player.managedBy));
  return player && !isHidden ? player : NO_SUCH_PLAYER;
}

/** The group that a new game is in. A managed member plays others only inside their own. */
export async function groupOfNewGame(
  parlor: Parlor,
  caller: Player | null,
  chosen: string | undefined,
  isWithOthers: boolean,
): Promise<Membership | null | Refusal> {
  const groupId = chosen ?? (isWithOthers ? caller?.managedBy : null);
  return groupId === null || groupId === undefined ? null : asMember(parlor, caller, groupId);
}

export const NOT_YOURS_TO_SEAT = refuse("forbidden", message("access.cannot-seat-player"));

/**
 * Only a group's owner may seat other players without asking them, and they must be its members.
 * Returns guards that fail the write if the host is no longer an owner. Each seat has a guard of
 * its own for its player's membership.
 */
export async function maySeat(
  parlor: Parlor,
  host: Player | null,
  { groupId, seats }: Pick<Match, "groupId" | "seats">,
): Promise<Statement[] | Refusal> {
  const others = seats.flatMap(({ role, playerId }) =>
    role === "player" && playerId !== null && playerId !== host?.id ? [playerId] : [],
  );
  if (others.length === 0) return [];
  const ownership = groupId === null ? null : onlyOwner(await asMember(parlor, host, groupId));
  if (ownership === null || isRefusal(ownership)) return NOT_YOURS_TO_SEAT;
  for (const id of others) {
    if (!isId(id) || !(await findMember(parlor.db, ownership.group.id, id)))
      return NOT_YOURS_TO_SEAT;
  }
  return whileOwning(ownership);
}

/** The group that a game belongs to: its own, or the one that manages its player. */
export async function groupIdOfGame(
  { db }: Parlor,
  { groupId, ownerId }: Match,
  caller: Player | null,
): Promise<string | null> {
  // A managed player has no seat outside their group but in a game of their own.
  if (groupId !== null || ownerId === null) return groupId;
  return ownerId === caller?.id ? caller.managedBy : findManagingGroupId(db, ownerId);
}

const NOT_YOUR_PUZZLE = refuse("forbidden", message("access.challenge-game-private"));

/** A group's game is for its members, and for its own players even after they have left. */
export async function refuseReader(
  { db }: Parlor,
  caller: Player | null,
  match: Match,
  groupId: string,
): Promise<Refusal | null> {
  const group = await findGroup(db, groupId, caller?.id);
  if (!group) return NO_SUCH_GROUP;
  if (!caller) return MEMBERS_TOKEN_NEEDED;
  if (group.role === "owner" || peopleIn(match).includes(caller.id)) return null;
  if (group.role === null) return NOT_A_MEMBER;
  // The other members may not have played this puzzle yet.
  return match.origin ? NOT_YOUR_PUZZLE : null;
}

/** Only members act on a group's game. */
export async function refuseNonMember(
  parlor: Parlor,
  caller: Player | null,
  groupId: string,
): Promise<Refusal | null> {
  // A managed player's token works only while they are a member.
  if (caller?.managedBy === groupId) return null;
  const membership = await asMember(parlor, caller, groupId);
  return isRefusal(membership) ? membership : null;
}

export function refuseJoiningOutside(
  { managedBy }: Player,
  groupId: string | null,
): Refusal | null {
  return managedBy === null || managedBy === groupId ? null : NOT_FOR_THE_MANAGED.joinOutside;
}

/** Whoever has a list's id may play it. */
export async function getList({ db }: Parlor, id: string): Promise<WordList | Refusal> {
  return (isId(id) ? await findList(db, id) : undefined) ?? NO_SUCH_LIST;
}

/** A list whose entries the caller may see and change. */
export interface OwnList extends WordList {
  readonly isOwn: true;
}

export async function asListOwner(
  parlor: Parlor,
  caller: Player,
  id: string,
): Promise<OwnList | Refusal> {
  const list = await getList(parlor, id);
  if (isRefusal(list)) return list;
  if (list.ownerId === caller.id) return { ...list, isOwn: true };
  return refuse("forbidden", message("access.not-your-list"));
}

/** Whoever can open the database itself. Only the command line may claim this, and no request. */
export const OPERATOR = { isOperator: true } as const;
export type Operator = typeof OPERATOR;

/** A player or a group in the operator's hands, whoever manages or owns it. */
export type OperatorOver<Subject> = Subject & Operator;

export async function operatorOverPlayer(
  { db }: Parlor,
  operator: Operator,
  id: string,
): Promise<OperatorOver<Player> | Refusal> {
  const player = isId(id) ? await findPlayer(db, id) : undefined;
  return player ? { ...player, ...operator } : NO_SUCH_PLAYER;
}

export async function operatorOverGroup(
  { db }: Parlor,
  operator: Operator,
  id: string,
): Promise<OperatorOver<Group> | Refusal> {
  const group = isId(id) ? await findGroup(db, id) : undefined;
  return group ? { ...group, ...operator } : NO_SUCH_GROUP;
}
