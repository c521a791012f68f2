import type { Change, Match, VersionedEvent } from "../../domain/match/match";
import { peopleIn } from "../../domain/match/seats";
import { type Driver, readByKeys, type Statement } from "../driver";
import { parseEvents, parseSnapshot, SNAPSHOT_FORMAT, type SnapshotRow } from "../snapshot";
import { deleteJoinCode } from "./join-codes";
import { deleteOpenTable } from "./open-tables";
import { deleteReceipts } from "./receipts";
import { deleteSeat } from "./seats";

export type ChangeRow = SnapshotRow & { readonly events: string };

export const parseChange = (row: ChangeRow): Change => ({
  match: parseSnapshot(row),
  events: parseEvents(row),
});

export async function findMatch(db: Driver, id: string): Promise<Match | undefined> {
  const [row] = await db.read<SnapshotRow>("SELECT format, snapshot FROM games WHERE id = ?", [id]);
  return row && parseSnapshot(row);
}

export async function findLatestChange(db: Driver, id: string): Promise<Change | undefined> {
  const [row] = await db.read<ChangeRow>(
    "SELECT format, snapshot, events FROM games WHERE id = ?",
    [id],
  );
  return row && parseChange(row);
}

/** The events of every version above `after`, up to the match's own. */
export async function readEvents(
  db: Driver,
  match: Match,
  after: number,
): Promise<VersionedEvent[]> {
  // This also keeps a client's huge `after` from PostgreSQL, which would refuse it as an integer.
  if (after >= match.version) return [];
  const rows = await db.read<{ events: string }>(
    "SELECT events FROM game_events WHERE game_id = ? AND version > ? AND version <= ? ORDER BY version",
    [match.id, after, match.version],
  );
  return rows.flatMap(parseEvents);
}

export function readGameVersions(db: Driver, ids: readonly string[]) {
  const sql = "SELECT id, version FROM games WHERE id IN";
  return readByKeys<{ id: string; version: number }>(db, { sql, params: [] }, ids);
}

export async function readOverdueIds(db: Driver, now: number, limit: number): Promise<string[]> {
  const rows = await db.read<{ id: string }>(
    "SELECT id FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?",
    [now, limit],
  );
  return rows.map(({ id }) => id);
}

/** Stores a change, provided that the game is still at the version before it. */
export function saveChange(before: Match | null, { match, events }: Change): Statement[] {
  const eventsJson = JSON.stringify(events);
  return [
    before ? updateGame(before, match, eventsJson) : insertGame(match, eventsJson),
    {
      sql: "INSERT INTO game_events (game_id, version, events) VALUES (?, ?, ?)",
      params: [match.id, match.version, eventsJson],
      lock: match.id,
    },
  ];
}

function changingColumns(match: Match, eventsJson: string) {
  const neededListId = match.status === "finished" ? null : match.wordListId;
  return [
    match.version,
    SNAPSHOT_FORMAT,
    match.deadline,
    neededListId,
    match.updatedAt,
    JSON.stringify(match),
    eventsJson,
  ];
}

function insertGame(match: Match, eventsJson: string): Statement {
  return {
    sql: `INSERT INTO games
            (version, format, deadline, needed_list_id, updated_at, snapshot, events, id, tokenless)
          VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    params: [...changingColumns(match, eventsJson), match.id, Number(match.ownerId === null)],
    lock: match.id,
  };
}

function updateGame(before: Match, match: Match, eventsJson: string): Statement {
  return {
    sql: `UPDATE games
          SET version = ?, format = ?, deadline = ?, needed_list_id = ?, updated_at = ?,
              snapshot = ?, events = ?
          WHERE id = ? AND version = ?`,
    params: [...changingColumns(match, eventsJson), match.id, before.version],
    guard: "game-version",
    lock: match.id,
  };
}

/** A write that changes nothing, to learn whether the game could be changed. */
export function touchGame(id: string): Statement {
  return { sql: "UPDATE games SET version = version WHERE id = ?", params: [id] };
}

/** Moves the deadline within a version, so that a move retried with its `If-Match` still holds. */
export function postponeDeadline(match: Match, deadline: number): Statement {
  return {
    sql: `UPDATE games SET deadline = ?, format = ?, snapshot = ?
          WHERE id = ? AND version = ? AND deadline < ?`,
    params: [
      deadline,
      SNAPSHOT_FORMAT,
      JSON.stringify({ ...match, deadline }),
      match.id,
      match.version,
      deadline,
    ],
  };
}

/** Deletes what every game has, provided that nobody has moved since it was read. */
export function deleteGame({ id, version }: Pick<Match, "id" | "version">): Statement[] {
  return [
    {
      sql: "DELETE FROM games WHERE id = ? AND version = ?",
      params: [id, version],
      guard: "game-version",
    },
    { sql: "DELETE FROM game_events WHERE game_id = ?", params: [id] },
    deleteReceipts(id),
  ];
}

/** The same, and all that is kept about a game that has players. */
export function eraseGame(match: Match): Statement[] {
  const { id, game, groupId, ownerId, options } = match;
  return [
    ...deleteGame(match),
    deleteJoinCode(id),
    deleteOpenTable(id),
    ...peopleIn(match).map((playerId) => deleteSeat(playerId, id)),
    { sql: "DELETE FROM group_games WHERE group_id = ? AND game_id = ?", params: [groupId, id] },
    {
      sql: "DELETE FROM daily_games WHERE player_id = ? AND game = ? AND date = ?",
      params: [ownerId, game, options.daily ?? null],
    },
  ];
}
