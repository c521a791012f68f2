import type { Challenge } from "../../domain/challenges/challenge";
import { type Driver, insertRows, type Statement } from "../driver";
import type { MemberChange } from "../groups/members";

// Whom a challenge is for, when that is not the whole group.

type Target = Pick<Challenge, "id" | "groupId">;

/** SQL that says whether the challenge `c` was set for a player. */
export function isSetFor(playerId: string): string {
  return `(c.is_for_some = 0 OR EXISTS
    (SELECT 1 FROM challenge_players WHERE challenge_id = c.id AND player_id = ${playerId}))`;
}

/** SQL that says whether a player is a member who has a challenge. An owner has them all. */
export function hasChallenge(challengeId: string, playerId: string): string {
  return `EXISTS (SELECT 1 FROM challenges c JOIN members h ON h.group_id = c.group_id
    WHERE c.id = ${challengeId} AND h.player_id = ${playerId}
    AND (h.role = 'owner' OR ${isSetFor("h.player_id")}))`;
}

export async function isEntrant(db: Driver, id: string, playerId: string): Promise<boolean> {
  return (await db.read(`SELECT 1 WHERE ${hasChallenge("?", "?")}`, [id, playerId])).length > 0;
}

const IS_MEMBER = `EXISTS
  (SELECT 1 FROM members m WHERE m.group_id = ? AND m.player_id = challenge_players.player_id)`;

/** Null if the challenge is for everyone. It leaves out those who have left the group. */
export async function readPlayerIds(db: Driver, { id, groupId }: Target): Promise<string[] | null> {
  const rows = await db.read<{ id: string | null }>(
    `SELECT challenge_players.player_id AS id FROM challenges c
     LEFT JOIN challenge_players ON challenge_id = c.id AND ${IS_MEMBER}
     WHERE c.id = ? AND c.is_for_some = 1`,
    [groupId, id],
  );
  return rows.length === 0 ? null : rows.flatMap((row) => row.id ?? []).sort();
}

/** Null sets it for everyone. Those who have left the group keep their place, and so their marks. */
export function setPlayers({ id, groupId }: Target, playerIds: readonly string[] | null) {
  return [
    {
      sql: "UPDATE challenges SET is_for_some = ? WHERE id = ?",
      params: [Number(playerIds !== null), id],
    },
    {
      sql: `DELETE FROM challenge_players WHERE challenge_id = ? AND ${IS_MEMBER}`,
      params: [id, groupId],
    },
    ...insertRows(
      "INSERT INTO challenge_players (challenge_id, player_id) VALUES",
      (playerIds ?? []).map((playerId) => [id, playerId]),
    ),
  ];
}

/** Notes a change for each player who has begun a challenge that isn't theirs. Its id starts with `prefix`. */
export function noteLeftOut({ id, groupId }: Target, prefix: string): Statement {
  return {
    sql: `INSERT INTO member_changes (id, group_id, player_id)
          SELECT ? || p.player_id, ?, p.player_id FROM challenge_progress p
          WHERE p.challenge_id = ? AND NOT ${hasChallenge("p.challenge_id", "p.player_id")}
          ON CONFLICT DO NOTHING`,
    params: [prefix, groupId, id],
  };
}

export function readNoted(db: Driver, prefix: string, limit: number) {
  return db.read<MemberChange>(
    `SELECT id, group_id AS "groupId", player_id AS "playerId" FROM member_changes
     WHERE id > ? AND id < ? LIMIT ?`,
    [prefix, `${prefix}~`, limit],
  );
}
