import type { Driver, Statement } from "../driver";

export type Role = "owner" | "member";

export interface Group {
  readonly id: string;
  readonly name: string;
  readonly timeZone: string;
  readonly language: string | null;
  readonly memberCount: number;
  /** What the join code is derived from; null when nobody can join. */
  readonly joinSeed: string | null;
  readonly joinExpiresAt: number | null;
  readonly createdAt: number;
}

/** A group, with one player's role in it. */
export interface JoinedGroup extends Group {
  readonly role: Role;
}

const COLUMNS = `g.id, g.name, g.time_zone AS "timeZone", g.language, g.member_count AS "memberCount",
  g.join_seed AS "joinSeed", g.join_expires_at AS "joinExpiresAt",
  g.created_at AS "createdAt", m.role`;

/** The role is null unless the player is a member. */
export async function findGroup(db: Driver, id: string, playerId: string | null = null) {
  const [group] = await db.read<Group & { role: Role | null }>(
    `SELECT ${COLUMNS} FROM groups g LEFT JOIN members m ON m.group_id = g.id AND m.player_id = ?
     WHERE g.id = ? AND g.deleted_at IS NULL`,
    [playerId, id],
  );
  return group;
}

export function readGroupsOf(db: Driver, playerId: string, before: string, limit: number) {
  return db.read<JoinedGroup>(
    `SELECT ${COLUMNS} FROM members m JOIN groups g ON g.id = m.group_id
     WHERE m.player_id = ? AND m.group_id < ? AND g.deleted_at IS NULL
     ORDER BY m.group_id DESC LIMIT ?`,
    [playerId, before, limit],
  );
}

export async function findDeletedGroupId(db: Driver): Promise<string | undefined> {
  const sql = "SELECT id FROM groups WHERE deleted_at IS NOT NULL ORDER BY deleted_at LIMIT 1";
  return (await db.read<{ id: string }>(sql))[0]?.id;
}

export function insertGroup({
  id,
  name,
  timeZone,
  language,
  createdAt,
}: Omit<Group, "memberCount" | "joinSeed" | "joinExpiresAt">) {
  return {
    sql: "INSERT INTO groups (id, name, time_zone, language, member_count, created_at) VALUES (?, ?, ?, ?, 0, ?)",
    params: [id, name, timeZone, language, createdAt],
  };
}

/**
 * Begins every write that manages a group, and no move. Such writes then take turns, so that the
 * guards after this one see what the others did.
 */
export function lockGroup(id: string): Statement {
  const sql = "UPDATE groups SET name = name WHERE id = ? AND deleted_at IS NULL";
  return { sql, params: [id], guard: "group" };
}

/** A field that is null is left unchanged. */
export function updateGroup(id: string, name: string | null, timeZone: string | null): Statement {
  return {
    sql: "UPDATE groups SET name = coalesce(?, name), time_zone = coalesce(?, time_zone) WHERE id = ?",
    params: [name, timeZone, id],
  };
}

export function setLanguage(id: string, language: string | null): Statement {
  return { sql: "UPDATE groups SET language = ? WHERE id = ?", params: [language, id] };
}

export function setJoinSeed(id: string, seed: string | null, expiresAt: number | null): Statement {
  const sql = "UPDATE groups SET join_seed = ?, join_expires_at = ? WHERE id = ?";
  return { sql, params: [seed, expiresAt, id] };
}

export function stillHasJoinSeed({ id, joinSeed }: Group): Statement {
  const sql = "SELECT 1 FROM groups WHERE id = ? AND coalesce(join_seed, '') = ?";
  return { sql, params: [id, joinSeed ?? ""], guard: "row" };
}

export function markGroupDeleted(id: string, now: number): Statement {
  const sql = "UPDATE groups SET name = '', join_seed = NULL, deleted_at = ? WHERE id = ?";
  return { sql, params: [now, id] };
}

/** A conflict while anything still refers to the group. */
export function deleteGroupRow(id: string): Statement {
  return { sql: "DELETE FROM groups WHERE id = ?", params: [id] };
}
