import { keyOfWord, type Meeting, meetingIn, recordAfter } from "../../domain/term/words";
import type { Driver, Statement } from "../driver";
import { findMatch } from "../games/read";
import { parseStored } from "../snapshot";
import { findRecord, learnerOf, saveRecord, type StoredRecord } from "../term/words";

// Word records for the games that ended before there were any. They are made from the games, since
// a reset or a deleted challenge has left no other trace.

const GAMES_A_BATCH = 200;
const DEQUEUE = "DELETE FROM word_games_to_upgrade WHERE game_id = ?";

/** First each game is read, to learn its word and when it ended. */
export async function readWordGames(db: Driver): Promise<Statement[]> {
  const unread = await db.read<{ id: string }>(
    `SELECT game_id AS id FROM word_games_to_upgrade WHERE ended_at < 0 LIMIT ${GAMES_A_BATCH}`,
  );
  const sql = "UPDATE word_games_to_upgrade SET ended_at = ?, meeting = ? WHERE game_id = ?";
  const statements: Statement[] = [];
  for (const { id } of unread) {
    const match = await findMatch(db, id);
    const meeting = match && meetingIn(match);
    statements.push(
      meeting
        ? { sql, params: [meeting.endedAt, JSON.stringify(meeting), id] }
        : { sql: DEQUEUE, params: [id] },
    );
  }
  return statements;
}

/** Then they are added in the order in which they ended, which a word's status depends on. */
export async function recordWordGames(db: Driver): Promise<Statement[]> {
  const games = await db.read<{ id: string; meeting: string }>(
    `SELECT game_id AS id, meeting FROM word_games_to_upgrade WHERE ended_at >= 0
     ORDER BY ended_at, game_id LIMIT ${GAMES_A_BATCH}`,
  );
  const statements: Statement[] = [];
  const unsaved = new Map<string, StoredRecord>();
  for (const game of games) {
    // This guard fails the batch if another process has added the game.
    statements.push({ sql: DEQUEUE, params: [game.id], guard: "row" });
    const meeting = parseStored<Meeting>(game.meeting);
    const player = await findPlayerIn(db, meeting);
    if (!player) continue;

    const learner = learnerOf(meeting.playerId, meeting.groupId, player.managedBy !== null);
    const key = `${learner.playerId} ${learner.groupId} ${keyOfWord(meeting)}`;
    const before = unsaved.get(key) ?? (await findRecord(db, learner, keyOfWord(meeting)));
    const after = {
      ...recordAfter(before, meeting, player.timeZone),
      version: (before?.version ?? 0) + 1,
      countedIn: player.memberOf,
    };
    unsaved.set(key, after);
    statements.push(...saveRecord(learner, before, after));
  }
  return statements;
}

async function findPlayerIn(db: Driver, { playerId, groupId }: Meeting) {
  const rows = await db.read<{
    managedBy: string | null;
    memberOf: string | null;
    timeZone: string;
  }>(
    `SELECT p.managed_by AS "managedBy", m.group_id AS "memberOf", g.time_zone AS "timeZone"
     FROM players p CROSS JOIN groups g LEFT JOIN members m ON m.group_id = g.id AND m.player_id = p.id
     WHERE p.id = ? AND g.id = ? AND g.deleted_at IS NULL`,
    [playerId, groupId],
  );
  return rows.at(0);
}
