import type { Change, Match, VersionedEvent } from "../../domain/match/match";
import { type Driver, readByKeys } from "../driver";
import { unpackGame } from "./finished/games";
import { createLookup } from "../lookups";
import { parseEvents, parseSnapshot, type SnapshotRow } from "../snapshot";

// Each read asks both tables in one statement, since a game may finish between two.

/** A game's row in `games`, or in `finished_games`. */
export type GameRow = { readonly format: number } & (
  | { readonly snapshot: string; readonly events: string; readonly packed: null }
  | { readonly packed: Buffer }
);

export function parseChange(row: GameRow): Change {
  const { snapshot, history } =
    row.packed === null
      ? { snapshot: row.snapshot, history: [row.events] }
      : unpackGame(row.packed);
  const match = parseSnapshot({ format: row.format, snapshot });
  return { match, events: history.slice(-1).flatMap(parseEvents) };
}

export async function findLatestChange(db: Driver, id: string): Promise<Change | undefined> {
  const [row] = await db.read<GameRow>(
    `SELECT format, snapshot, events, NULL AS packed FROM games WHERE id = ?
     UNION ALL SELECT format, NULL, NULL, packed FROM finished_games WHERE id = ?`,
    [id, id],
  );
  return row && parseChange(row);
}

export async function findMatch(db: Driver, id: string): Promise<Match | undefined> {
  return (await findLatestChange(db, id))?.match;
}

const lookUpUnpacked = createLookup<SnapshotRow & { id: string }>(
  "SELECT id, format, snapshot FROM games WHERE id IN",
  ({ id }) => id,
);

/** For many games at once, which then share a query. It may miss one that has finished. */
export async function findMatchInPlay(db: Driver, id: string): Promise<Match | undefined> {
  const row = await lookUpUnpacked(db, id);
  return row && parseSnapshot(row);
}

/** The events of every version above `after`, up to the match's own, as the text of each. */
export async function readHistory(db: Driver, { id, version }: Match, after = 0) {
  const rows = await db.read<{ events: string; packed: Buffer | null }>(
    `SELECT version, events, NULL AS packed FROM game_events
     WHERE game_id = ? AND version > ? AND version <= ?
     UNION ALL SELECT version, '', packed FROM finished_games WHERE id = ? ORDER BY version`,
    [id, after, version, id],
  );
  const packed = rows[0]?.packed;
  return packed
    ? { isPacked: true, history: unpackGame(packed).history.slice(after, version) }
    : { isPacked: false, history: rows.map(({ events }) => events) };
}

export async function readEvents(
  db: Driver,
  match: Match,
  after: number,
): Promise<VersionedEvent[]> {
  // This also keeps a client's huge `after` from PostgreSQL, which would refuse it as an integer.
  if (after >= match.version) return [];
  return (await readHistory(db, match, after)).history.flatMap(parseEvents);
}

export async function readGameVersions(db: Driver, ids: readonly string[]) {
  const sql = `SELECT id, version FROM
                 (SELECT id, version FROM games UNION ALL SELECT id, version FROM finished_games) AS game
               WHERE id IN`;
  return readByKeys<{ id: string; version: number }>(db, { sql, params: [] }, ids);
}

export async function readOverdueIds(db: Driver, now: number, limit: number): Promise<string[]> {
  const rows = await db.read<{ id: string }>(
    "SELECT id FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?",
    [now, limit],
  );
  return rows.map(({ id }) => id);
}
