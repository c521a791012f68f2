import { NO_PROGRESS, type Progress } from "../../domain/challenges/progress";
import { type Driver, readByKeys, type Statement } from "../driver";
import { parseStored } from "../snapshot";
import { isSetFor } from "./players";

/** One member in one challenge. */
export interface Entrant {
  readonly challengeId: string;
  readonly playerId: string;
}

export async function findProgress(
  db: Driver,
  { challengeId, playerId }: Entrant,
): Promise<Progress> {
  const [row] = await db.read<{ progress: string }>(
    "SELECT progress FROM challenge_progress WHERE challenge_id = ? AND player_id = ?",
    [challengeId, playerId],
  );
  return row ? parseStored(row.progress) : NO_PROGRESS;
}

/** Gives the progress of any of these players. */
export async function readProgress(db: Driver, challengeId: string, playerIds: readonly string[]) {
  const sql =
    "SELECT player_id, progress FROM challenge_progress WHERE challenge_id = ? AND player_id IN";
  const rows = await readByKeys<{ player_id: string; progress: string }>(
    db,
    { sql, params: [challengeId] },
    playerIds,
  );
  const found = new Map(rows.map((row) => [row.player_id, parseStored<Progress>(row.progress)]));
  return (playerId: string) => found.get(playerId) ?? NO_PROGRESS;
}

export function readEntrantsOf(db: Driver, playerId: string, groupId: string) {
  return db.read<Entrant>(
    `SELECT p.challenge_id AS "challengeId", p.player_id AS "playerId" FROM challenge_progress p
     WHERE p.player_id = ? AND EXISTS (SELECT 1 FROM challenges WHERE id = p.challenge_id AND group_id = ?)`,
    [playerId, groupId],
  );
}

/** For `readMembers`: an owner is listed only once they have played. */
export function isEntered(challengeId: string): Statement {
  return {
    sql: `AND EXISTS (SELECT 1 FROM challenges c WHERE c.id = ? AND CASE m.role
            WHEN 'member' THEN ${isSetFor("m.player_id")}
            ELSE EXISTS (SELECT 1 FROM challenge_progress WHERE challenge_id = c.id AND player_id = m.player_id)
          END)`,
    params: [challengeId],
  };
}

/** A conflict unless the progress is still at the previous version. */
export function saveProgress({ challengeId, playerId }: Entrant, progress: Progress): Statement {
  const params = [progress.version, JSON.stringify(progress), challengeId, playerId];
  if (progress.version === 1) {
    const sql =
      "INSERT INTO challenge_progress (version, progress, challenge_id, player_id) VALUES (?, ?, ?, ?)";
    return { sql, params, guard: "row" };
  }
  return {
    sql: `UPDATE challenge_progress SET version = ?, progress = ?
          WHERE challenge_id = ? AND player_id = ? AND version = ?`,
    params: [...params, progress.version - 1],
    guard: "row",
  };
}

/** The attempts go by cascade. */
export function deleteProgress(
  { challengeId, playerId }: Entrant,
  { version }: Progress,
): Statement {
  return {
    sql: "DELETE FROM challenge_progress WHERE challenge_id = ? AND player_id = ? AND version = ?",
    params: [challengeId, playerId, version],
    guard: "row",
  };
}
