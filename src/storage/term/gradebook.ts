import type { Challenge } from "../../domain/challenges/challenge";
import type { Progress } from "../../domain/challenges/progress";
import type { TimeRange } from "../../domain/term/marks";
import { isSetFor } from "../challenges/players";
import { type Driver, readByKeys } from "../driver";
import type { Role } from "../groups/groups";
import type { NamePlace } from "../groups/members";
import { parseStored } from "../snapshot";

/** The latest `limit` challenges to open in a range, oldest first. With `playerId`, only theirs. */
export async function readOpenedChallenges(
  db: Driver,
  groupId: string,
  { since, until }: TimeRange,
  limit: number,
  playerId?: string,
) {
  const rows = await db.read<{ definition: string; is_for_some: number }>(
    `SELECT definition, is_for_some FROM challenges c
     WHERE group_id = ? AND opens_at >= ? AND opens_at <= ? AND deleted_at IS NULL
     ${playerId ? `AND ${isSetFor("?")}` : ""} ORDER BY opens_at DESC, id DESC LIMIT ?`,
    [groupId, since, until, ...(playerId ? [playerId] : []), limit],
  );
  return rows.reverse().map((row) => ({
    challenge: parseStored<Challenge>(row.definition),
    isForSome: row.is_for_some === 1,
  }));
}

/** Someone with a row in a gradebook. */
export interface Pupil extends NamePlace {
  readonly name: string;
  readonly externalId: string | null;
  readonly role: Role;
  /** When they were moved to another group, if they were. */
  readonly movedAt: number | null;
}

const COLUMNS = `m.player_id AS "playerId", p.name, m.external_id AS "externalId", m.sort_name AS "sortName"`;
const MEMBERS = `
  SELECT ${COLUMNS}, m.role, CAST(NULL AS BIGINT) AS "movedAt"
  FROM members m JOIN players p ON p.id = m.player_id WHERE m.group_id = ?`;
// Someone who has since been removed from their new group is gone, however long erasing them takes.
const MOVED = `
  SELECT ${COLUMNS}, 'member' AS role, m.moved_at AS "movedAt"
  FROM moved_members m JOIN players p ON p.id = m.player_id WHERE m.group_id = ?
  AND EXISTS (SELECT 1 FROM members n JOIN groups g ON g.id = n.group_id
              WHERE n.group_id = p.managed_by AND n.player_id = p.id AND g.deleted_at IS NULL)`;

export async function findPupil(db: Driver, groupId: string, playerId: string) {
  const sql = `${MEMBERS} AND m.player_id = ? UNION ALL ${MOVED} AND m.player_id = ?`;
  return (await db.read<Pupil>(sql, [groupId, playerId, groupId, playerId])).at(0);
}

/** By name. An owner is listed only once they have played one of the group's challenges. */
export function readPupils(db: Driver, groupId: string, after: NamePlace, limit: number) {
  const isAfter = "AND (m.sort_name, m.player_id) > (?, ?)";
  const params = [groupId, after.sortName, after.playerId];
  return db.read<Pupil>(
    `${MEMBERS} ${isAfter} AND (m.role = 'member' OR EXISTS (
       SELECT 1 FROM challenge_progress e JOIN challenges c ON c.id = e.challenge_id
       WHERE e.player_id = m.player_id AND c.group_id = m.group_id AND c.deleted_at IS NULL))
     UNION ALL ${MOVED} ${isAfter} ORDER BY "sortName", "playerId" LIMIT ?`,
    [...params, ...params, limit],
  );
}

/** A player's progress in those of these challenges that they have begun, by challenge. */
export async function readProgressIn(db: Driver, playerId: string, ids: readonly string[]) {
  const sql = `SELECT challenge_id AS id, progress FROM challenge_progress
               WHERE player_id = ? AND challenge_id IN`;
  const query = { sql, params: [playerId] };
  const rows = await readByKeys<{ id: string; progress: string }>(db, query, ids);
  return new Map(rows.map(({ id, progress }) => [id, parseStored<Progress>(progress)]));
}

/** Which of these challenges name a player among those whom they are for. */
export async function readNaming(db: Driver, playerId: string, ids: readonly string[]) {
  const sql =
    "SELECT challenge_id AS id FROM challenge_players WHERE player_id = ? AND challenge_id IN";
  const rows = await readByKeys<{ id: string }>(db, { sql, params: [playerId] }, ids);
  return new Set(rows.map(({ id }) => id));
}
