import type { Change, Match, Status, VersionedEvent } from "../../domain/match/match";
import { makerOf } from "../../domain/match/seats";
import { type Driver, type GameVersion, placeholders, type Statement } from "../driver";
import {
  makeSnapshot,
  parseEvents,
  parseSnapshot,
  SNAPSHOT_FORMAT,
  type SnapshotRow,
} from "../snapshot";

type ChangeRow = SnapshotRow & { readonly events: string };

const VERSIONS_A_QUERY = 100;

const parseChange = (row: ChangeRow): Change => ({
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

export async function readVersions(db: Driver, ids: readonly string[]): Promise<GameVersion[]> {
  const sql = `SELECT id, version FROM games WHERE id IN (${placeholders(VERSIONS_A_QUERY)})`;
  const versions: GameVersion[] = [];
  for (let start = 0; start < ids.length; start += VERSIONS_A_QUERY) {
    const padded = Array.from({ length: VERSIONS_A_QUERY }, (_, at) => ids[start + at] ?? null);
    versions.push(...(await db.read<GameVersion>(sql, padded)));
  }
  return versions;
}

export async function readOverdueIds(db: Driver, now: number, limit: number): Promise<string[]> {
  const rows = await db.read<{ id: string }>(
    "SELECT id FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?",
    [now, limit],
  );
  return rows.map(({ id }) => id);
}

export interface GameFilter {
  readonly game?: string;
  readonly status?: Status;
}

/** A player's games with ids below `before`, newest first. */
export async function readGamesOf(
  db: Driver,
  playerId: string,
  { game, status }: GameFilter,
  before: string,
  limit: number,
): Promise<Change[]> {
  const conditions = [
    game ? "AND s.game = ?" : "",
    status ? "AND s.status = ?" : "",
    // Spelled out, so that the partial index is used.
    status && status !== "finished" ? "AND s.status <> 'finished'" : "",
  ];
  const rows = await db.read<ChangeRow>(
    `SELECT g.format, g.snapshot, g.events
     FROM seats s JOIN games g ON g.id = s.game_id
     WHERE s.player_id = ? AND s.game_id < ? ${conditions.join(" ")}
     ORDER BY s.game_id DESC LIMIT ?`,
    [playerId, before, ...[game, status].filter((value) => value !== undefined), limit],
  );
  return rows.map(parseChange);
}

/** Stores a change, provided that the game is still at the version before it. */
export function saveChange(before: Match | null, { match, events }: Change): Statement[] {
  const eventsJson = JSON.stringify(events);
  return [
    before ? updateGame(before, match, eventsJson) : insertGame(match, eventsJson),
    {
      sql: "INSERT INTO game_events (game_id, version, events) VALUES (?, ?, ?)",
      params: [match.id, match.version, eventsJson],
    },
    ...saveSeats(before, match),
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
    makeSnapshot(match),
    eventsJson,
  ];
}

function insertGame(match: Match, eventsJson: string): Statement {
  return {
    sql: `INSERT INTO games
            (version, format, deadline, needed_list_id, updated_at, snapshot, events, id, tokenless)
          VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    params: [...changingColumns(match, eventsJson), match.id, Number(makerOf(match) === null)],
  };
}

function updateGame(before: Match, match: Match, eventsJson: string): Statement {
  return {
    sql: `UPDATE games
          SET version = ?, format = ?, deadline = ?, needed_list_id = ?, updated_at = ?,
              snapshot = ?, events = ?
          WHERE id = ? AND version = ?`,
    params: [...changingColumns(match, eventsJson), match.id, before.version],
    isGuard: true,
  };
}

function saveSeats(before: Match | null, { id, game, status, seats }: Match): Statement[] {
  return seats.flatMap(({ playerId, result }, index) => {
    if (playerId === null) return [];
    const earlier = before?.seats[index];
    if (earlier?.playerId !== playerId) {
      const sql =
        "INSERT INTO seats (player_id, game_id, game, status, result) VALUES (?, ?, ?, ?, ?)";
      return [{ sql, params: [playerId, id, game, status, result] }];
    }
    if (before?.status === status && earlier.result === result) return [];
    const sql = "UPDATE seats SET status = ?, result = ? WHERE player_id = ? AND game_id = ?";
    return [{ sql, params: [status, result, playerId, id] }];
  });
}
