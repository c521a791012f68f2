import { type Driver, readByKeys, type Statement } from "../../driver";
import { deleteEvents } from "../delete";
import { parseSnapshot } from "../../snapshot";
import { type GameColumns, insertFinishedGame } from "./games";
import { dequeue } from "./queue";

// A game in play is a row of `games`, and a row of `game_events` for each version. Soon after its
// end, in the background, these become one compressed row of `finished_games`.

// Few enough to leave room for moves in the commits that they share.
const GAMES_A_BATCH = 30;
/** This bounds a batch's memory, and the time for which it holds the event loop. */
const VERSIONS_A_BATCH = 1000;
/** Every read of a packed game unpacks all of it, so a longer one stays as it was in play. */
export const MAX_PACKED_VERSIONS = 500;

type Unpacked = GameColumns & { readonly snapshot: string };
type Queued = Unpacked | { readonly id: string; readonly version: null };

/** `contested`: another write came first, as it does when two processes pack the same games. */
export type Packed = "all" | "some" | "contested";

/**
 * Packs one batch. Each game is one write, guarded by the version that was read, so a kill, a
 * rematch or another process does no harm.
 */
export async function packSome(db: Driver): Promise<Packed> {
  // The newest first: they are still in the cache, and an upgrade may have queued a million others.
  const queued = await db.read<Queued>(
    `SELECT q.id, g.version, g.format, g.tokenless, g.updated_at AS "updatedAt", g.snapshot
     FROM games_to_pack q LEFT JOIN games g ON g.id = q.id ORDER BY q.id DESC LIMIT ${GAMES_A_BATCH}`,
  );
  if (queued.length === 0) return "all";
  let versions = 0;
  const batch = queued
    .filter(
      ({ version }) =>
        (versions += Math.min(version ?? 0, MAX_PACKED_VERSIONS)) <= VERSIONS_A_BATCH,
    )
    .reverse();

  const packable = batch.filter((game) => game.version !== null).filter(isPackable);
  const packings = await packingsOf(db, packable);
  const conflicts = await Promise.all(
    batch.map((game) =>
      db.commit([...(packings.get(game.id) ?? unchanged(game)), dequeue(game.id)], [], [game.id]),
    ),
  );
  if (conflicts.some(Boolean)) return "contested";
  return batch.length < queued.length || batch.length === GAMES_A_BATCH ? "some" : "all";
}

/** The statements that pack each of these games, by its id. */
async function packingsOf(db: Driver, games: readonly Unpacked[]) {
  const histories = await readHistories(
    db,
    games.map(({ id }) => id),
  );
  const packing = (game: Unpacked) => [
    deleteAsRead(game),
    deleteEvents(game.id),
    insertFinishedGame(game, { snapshot: game.snapshot, history: histories.get(game.id) ?? [] }),
  ];
  return new Map(games.map((game) => [game.id, packing(game)]));
}

function deleteAsRead({ id, version, updatedAt }: Unpacked): Statement {
  const sql = "DELETE FROM games WHERE id = ? AND version = ? AND updated_at = ?";
  return { sql, params: [id, version, updatedAt], guard: "game-version" };
}

function isPackable(game: Unpacked): boolean {
  try {
    return game.version <= MAX_PACKED_VERSIONS && parseSnapshot(game).status === "finished";
  } catch {
    // A damaged game fails its own reads, and must not keep the others from being packed.
    return false;
  }
}

/** A conflict if the game has changed. Without it, one that ends as it leaves the queue is never packed. */
function unchanged({ id, version }: Queued): Statement[] {
  const sql = "UPDATE games SET version = version WHERE id = ? AND version = ?";
  return version === null ? [] : [{ sql, params: [id, version], guard: "game-version" }];
}

async function readHistories(db: Driver, ids: readonly string[]): Promise<Map<string, string[]>> {
  const sql = "SELECT game_id AS id, events FROM game_events WHERE game_id IN";
  const query = { sql, params: [], tail: "ORDER BY game_id, version" };
  const histories = new Map(ids.map((id): [string, string[]] => [id, []]));
  for (const { id, events } of await readByKeys<{ id: string; events: string }>(db, query, ids)) {
    histories.get(id)?.push(events);
  }
  return histories;
}
