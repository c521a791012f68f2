import type { Challenge, ChallengeStatus } from "../../domain/challenges/challenge";
import { closingTimeOf, lastDayOf } from "../../domain/challenges/schedule";
import { deleteSome, type Driver, type Statement, type Value } from "../driver";
import { purgeStandingsOf } from "../scores/standings";
import { parseStored } from "../snapshot";
import { isSetFor } from "./players";

export interface StoredChallenge {
  readonly challenge: Challenge;
  /** Whether anyone has begun a game of it. */
  readonly isPlayed: boolean;
  /** Whether only some of the members have it. */
  readonly isForSome: boolean;
  /** The time zone of its group. */
  readonly timeZone: string;
}

export async function findChallenge(db: Driver, id: string): Promise<StoredChallenge | undefined> {
  const [row] = await db.read<{
    definition: string;
    is_played: number;
    is_for_some: number;
    time_zone: string;
  }>(
    `SELECT c.definition, c.is_played, c.is_for_some, g.time_zone
     FROM challenges c JOIN groups g ON g.id = c.group_id
     WHERE c.id = ? AND c.deleted_at IS NULL AND g.deleted_at IS NULL`,
    [id],
  );
  return (
    row && {
      challenge: parseStored(row.definition),
      isPlayed: row.is_played === 1,
      isForSome: row.is_for_some === 1,
      timeZone: row.time_zone,
    }
  );
}

// These conditions must agree with `statusOf`, which is the rule.
const IS_CLOSED = "(coalesce(closes_at <= ?, FALSE) OR coalesce(last_day < ?, FALSE))";
const HAS_STATUS = {
  closed: `AND ${IS_CLOSED}`,
  scheduled: `AND NOT ${IS_CLOSED} AND opens_at > ?`,
  open: `AND NOT ${IS_CLOSED} AND opens_at <= ?`,
};

export interface StatusAt {
  readonly status: ChallengeStatus | undefined;
  readonly now: number;
  readonly today: number;
}

/** A group's challenges with ids below `before`, newest first. With `playerId`, only theirs. */
export async function readChallenges(
  db: Driver,
  groupId: string,
  { status, now, today }: StatusAt,
  before: string,
  limit: number,
  playerId?: string,
): Promise<Challenge[]> {
  const times = status === undefined ? [] : status === "closed" ? [now, today] : [now, today, now];
  const rows = await db.read<{ definition: string }>(
    `SELECT definition FROM challenges c WHERE group_id = ? AND id < ? AND deleted_at IS NULL
     ${status ? HAS_STATUS[status] : ""} ${playerId ? `AND ${isSetFor("?")}` : ""}
     ORDER BY id DESC LIMIT ?`,
    [groupId, before, ...times, ...(playerId ? [playerId] : []), limit],
  );
  return rows.map(({ definition }) => parseStored<Challenge>(definition));
}

function changingColumns(challenge: Challenge): Value[] {
  const { version, opensAt } = challenge;
  return [
    version,
    opensAt,
    closingTimeOf(challenge),
    lastDayOf(challenge),
    JSON.stringify(challenge),
  ];
}

/** A conflict if the group would have more than `max`. */
export function insertChallenge(challenge: Challenge, max: number): Statement[] {
  const { id, groupId, listKey } = challenge;
  return [
    {
      sql: "SELECT 1 WHERE ? > (SELECT count(*) FROM challenges WHERE group_id = ? AND deleted_at IS NULL)",
      params: [max, groupId],
      guard: "challenge-room",
    },
    {
      sql: `INSERT INTO challenges
              (version, opens_at, closes_at, last_day, definition, id, group_id, needed_list_id)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
      params: [...changingColumns(challenge), id, groupId, listKey],
    },
  ];
}

/** A conflict unless the challenge is still at the previous version. */
export function updateChallenge(challenge: Challenge): Statement {
  return {
    sql: `UPDATE challenges SET version = ?, opens_at = ?, closes_at = ?, last_day = ?, definition = ?
          WHERE id = ? AND version = ? AND deleted_at IS NULL`,
    params: [...changingColumns(challenge), challenge.id, challenge.version - 1],
    guard: "row",
  };
}

/** Written when its first game starts. A conflict if the challenge has changed since it was read. */
export function markPlayed({ id, version }: Challenge): Statement {
  const sql = "UPDATE challenges SET is_played = 1 WHERE id = ? AND version = ?";
  return { sql, params: [id, version], guard: "row" };
}

export function isStillUnplayed(id: string): Statement {
  const sql = "SELECT 1 FROM challenges WHERE id = ? AND is_played = 0";
  return { sql, params: [id], guard: "unplayed" };
}

export function markChallengeDeleted(id: string, now: number): Statement {
  return { sql: "UPDATE challenges SET deleted_at = ? WHERE id = ?", params: [now, id] };
}

/** Erases a batch of a deleted challenge, or of any in a deleted group. Says whether there may be more. */
export async function purgeChallenge(db: Driver, deletedGroupId?: string): Promise<boolean> {
  const select = `SELECT id, group_id AS "groupId" FROM challenges WHERE`;
  const [found] = await (deletedGroupId === undefined
    ? db.read<Pick<Challenge, "id" | "groupId">>(
        `${select} deleted_at IS NOT NULL ORDER BY deleted_at LIMIT 1`,
      )
    : db.read<Pick<Challenge, "id" | "groupId">>(`${select} group_id = ? LIMIT 1`, [
        deletedGroupId,
      ]));
  if (!found) return false;

  const { id, groupId } = found;
  const purge = (table: string, key: string) =>
    deleteSome(db, `challenge_${table}`, `challenge_id, ${key}`, "challenge_id = ?", [id]);
  // Once the progress is gone, no game can add to the rest.
  const hasMore =
    (await purge("attempts", "player_id, puzzle")) ||
    (await purge("progress", "player_id")) ||
    (await purgeStandingsOf(db, groupId, id)) ||
    (await purge("counts", "puzzle, counter, shard")) ||
    (await purge("players", "player_id")) ||
    (await purge("puzzles", "puzzle"));
  if (!hasMore) await db.commit([{ sql: "DELETE FROM challenges WHERE id = ?", params: [id] }]);
  return true;
}
