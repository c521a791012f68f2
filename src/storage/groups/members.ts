import { nameKeyOf } from "../../domain/letters/names";
import { deleteSome, type Driver, readByKeys, type Statement } from "../driver";
import type { Role } from "./groups";

export interface Member {
  readonly playerId: string;
  readonly name: string;
  readonly role: Role;
  readonly managedBy: string | null;
  readonly externalId: string | null;
  readonly sortName: string;
}

/** Where a member stands in the order by name. */
export type NamePlace = Pick<Member, "sortName" | "playerId">;

export interface MemberChange {
  readonly id: string;
  readonly groupId: string;
  readonly playerId: string;
}

// Both databases compare UTF-8 by byte, which is the order of code points.
const sortNameOf = (name: string) => name.normalize("NFKD").toLowerCase();

const SELECT_MEMBER = `
  SELECT m.player_id AS "playerId", p.name, m.role, p.managed_by AS "managedBy",
         m.external_id AS "externalId", m.sort_name AS "sortName"
  FROM members m JOIN players p ON p.id = m.player_id WHERE m.group_id = ?`;

export async function findMember(db: Driver, groupId: string, playerId: string) {
  return (await db.read<Member>(`${SELECT_MEMBER} AND m.player_id = ?`, [groupId, playerId]))[0];
}

export function readMembersWith(
  db: Driver,
  groupId: string,
  key: "playerId" | "externalId",
  values: readonly string[],
) {
  const column = key === "playerId" ? "m.player_id" : "m.external_id IS NOT NULL AND m.external_id";
  const query = { sql: `${SELECT_MEMBER} AND ${column} IN`, params: [groupId] };
  return readByKeys<Member>(db, query, values);
}

/** `condition` is more SQL about the member `m`. */
export function readMembers(
  db: Driver,
  groupId: string,
  after: NamePlace,
  limit: number,
  condition: Statement = { sql: "", params: [] },
) {
  return db.read<Member>(
    `${SELECT_MEMBER} AND (m.sort_name, m.player_id) > (?, ?) ${condition.sql}
     ORDER BY m.sort_name, m.player_id LIMIT ?`,
    [groupId, after.sortName, after.playerId, ...condition.params, limit],
  );
}

export function insertMember(
  groupId: string,
  { playerId, name, role, externalId }: Omit<Member, "managedBy" | "sortName">,
): Statement {
  return {
    // The name was read earlier, and may have changed since.
    sql: `INSERT INTO members (group_id, player_id, role, sort_name, name_key, external_id)
          SELECT ?, id, ?, ?, ?, ? FROM players WHERE id = ? AND name = ?`,
    params: [groupId, role, sortNameOf(name), nameKeyOf(name), externalId, playerId, name],
    guard: "row",
  };
}

export function hasNobodyNamed(groupId: string, name: string): Statement {
  return {
    sql: "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM members WHERE group_id = ? AND name_key = ?)",
    params: [groupId, nameKeyOf(name)],
    guard: "name",
  };
}

export function countNewMembers(groupId: string, count: number, max: number): Statement {
  return {
    sql: "UPDATE groups SET member_count = member_count + ? WHERE id = ? AND member_count <= ?",
    params: [count, groupId, max - count],
    guard: "member-room",
  };
}

/** A conflict if the player is in more than `max` groups. */
export function isWithinGroups(playerId: string, max: number): Statement {
  return {
    sql: `SELECT 1 WHERE ? >= (SELECT count(*) FROM members m JOIN groups g ON g.id = m.group_id
                               WHERE m.player_id = ? AND g.deleted_at IS NULL)`,
    params: [max, playerId],
    guard: "group-room",
  };
}

export function stillOwns(groupId: string, playerId: string): Statement {
  const sql = "SELECT 1 FROM members WHERE group_id = ? AND player_id = ? AND role = 'owner'";
  return { sql, params: [groupId, playerId], guard: "ownership" };
}

const OWNERS_WITH_A_WAY_IN = `
  SELECT 1 FROM members o JOIN players p ON p.id = o.player_id WHERE o.role = 'owner'
  AND (p.sign_in_hash IS NOT NULL OR EXISTS (SELECT 1 FROM tokens WHERE player_id = p.id))`;

export function hasAnOwner(groupId: string): Statement {
  const sql = `${OWNERS_WITH_A_WAY_IN} AND o.group_id = ? LIMIT 1`;
  return { sql, params: [groupId], guard: "another-owner" };
}

/** The same, for every group that a player owns. */
export function locksNoGroupOut(playerId: string): Statement {
  return {
    sql: `SELECT 1 WHERE NOT EXISTS (
            SELECT 1 FROM members m JOIN groups g ON g.id = m.group_id
            WHERE m.player_id = ? AND m.role = 'owner' AND g.deleted_at IS NULL
            AND NOT EXISTS (${OWNERS_WITH_A_WAY_IN} AND o.group_id = g.id))`,
    params: [playerId],
    guard: "another-owner",
  };
}

/** The groups that would have no owner with a way in, if this player left them. */
export function readGroupsOnlyOwnedBy(db: Driver, playerId: string) {
  return db.read<{ id: string; name: string }>(
    `SELECT g.id, g.name FROM members m JOIN groups g ON g.id = m.group_id
     WHERE m.player_id = ? AND g.deleted_at IS NULL
     AND NOT EXISTS (${OWNERS_WITH_A_WAY_IN} AND o.group_id = g.id AND p.id <> m.player_id)`,
    [playerId],
  );
}

/** Locks the member's row: either their removal waits for this write, or this write fails. */
export function holdMembership(groupId: string, playerId: string): Statement {
  const sql = "UPDATE members SET role = role WHERE group_id = ? AND player_id = ?";
  return { sql, params: [groupId, playerId], guard: "membership" };
}

export function setRole(groupId: string, playerId: string, role: Role): Statement {
  const sql = "UPDATE members SET role = ? WHERE group_id = ? AND player_id = ?";
  return { sql, params: [role, groupId, playerId], guard: "membership" };
}

export function resortMember(playerId: string, name: string): Statement[] {
  const sortName = sortNameOf(name);
  return [
    {
      sql: "UPDATE members SET sort_name = ?, name_key = ? WHERE player_id = ?",
      params: [sortName, nameKeyOf(name), playerId],
    },
    {
      sql: "UPDATE moved_members SET sort_name = ? WHERE player_id = ?",
      params: [sortName, playerId],
    },
  ];
}

type Identified = Pick<Member, "playerId" | "externalId">;

export function isExternalIdFree(groupId: string, { playerId, externalId }: Identified): Statement {
  return {
    sql: `SELECT 1 WHERE NOT EXISTS
            (SELECT 1 FROM members WHERE group_id = ? AND external_id = ? AND player_id <> ?)`,
    params: [groupId, externalId, playerId],
    guard: "external-id",
  };
}

export function stillHasExternalId(
  groupId: string,
  { playerId, externalId }: Identified,
): Statement {
  const sql =
    "SELECT 1 FROM members WHERE group_id = ? AND player_id = ? AND coalesce(external_id, '') = ?";
  return { sql, params: [groupId, playerId, externalId ?? ""], guard: "row" };
}

export function setExternalId(groupId: string, member: Identified): Statement[] {
  const sql = "UPDATE members SET external_id = ? WHERE group_id = ? AND player_id = ?";
  return [
    isExternalIdFree(groupId, member),
    { sql, params: [member.externalId, groupId, member.playerId] },
  ];
}

export function deleteMember(groupId: string, playerId: string): Statement[] {
  return [
    {
      sql: "DELETE FROM members WHERE group_id = ? AND player_id = ?",
      params: [groupId, playerId],
      guard: "membership",
    },
    { sql: "UPDATE groups SET member_count = member_count - 1 WHERE id = ?", params: [groupId] },
  ];
}

export function purgeMembersOf(db: Driver, groupId: string): Promise<boolean> {
  return deleteSome(db, "members", "group_id, player_id", "group_id = ?", [groupId]);
}

export function leaveDeletedGroups(playerId: string): Statement {
  return {
    sql: `DELETE FROM members WHERE player_id = ?
          AND EXISTS (SELECT 1 FROM groups WHERE id = members.group_id AND deleted_at IS NOT NULL)`,
    params: [playerId],
  };
}

const SELECT_CHANGE = `SELECT id, group_id AS "groupId", player_id AS "playerId" FROM member_changes`;

export function readChangesOf(db: Driver, playerId: string) {
  return db.read<MemberChange>(`${SELECT_CHANGE} WHERE player_id = ?`, [playerId]);
}

export async function findChangeBefore(db: Driver, id: string) {
  return (
    await db.read<MemberChange>(`${SELECT_CHANGE} WHERE id < ? ORDER BY id LIMIT 1`, [id])
  )[0];
}

export function insertChange({ id, groupId, playerId }: MemberChange): Statement {
  const sql = "INSERT INTO member_changes (id, group_id, player_id) VALUES (?, ?, ?)";
  return { sql, params: [id, groupId, playerId] };
}

export function deleteChange({ id }: MemberChange): Statement {
  return { sql: "DELETE FROM member_changes WHERE id = ?", params: [id] };
}

export function deleteChangesOf(playerId: string): Statement {
  return { sql: "DELETE FROM member_changes WHERE player_id = ?", params: [playerId] };
}
