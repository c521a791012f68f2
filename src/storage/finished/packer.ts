import { type Driver, readByKeys, type Statement } from "../driver";
import { deleteEvents, deleteRow } from "../games/delete";
import { parseSnapshot } from "../snapshot";
import { type GameColumns, insertFinishedGame } from "./games";
import { packReceipts } from "./receipts";

// A game in play is a row of `games`, and a row of `game_events` for each version. Soon after its
// end, these become one compressed row of `finished_games`, off the path of any move.

const GAMES_A_BATCH = 100;
/** This bounds a batch's memory, and the time for which it holds the event loop. */
const VERSIONS_A_BATCH = 1000;
/** Every read of a packed game unpacks all of it, so a longer one stays as it was in play. */
export const MAX_PACKED_VERSIONS = 500;

type Unpacked = GameColumns & { readonly snapshot: string };
type Waiting = Unpacked | { readonly id: string; readonly version: null };

export function queueForPacking(id: string): Statement {
  const sql = "INSERT INTO games_to_pack (id) VALUES (?) ON CONFLICT DO NOTHING";
  return { sql, params: [id], lock: id };
}

export async function countWaiting(db: Driver): Promise<number> {
  const [row] = await db.read<{ count: number }>("SELECT count(*) AS count FROM games_to_pack");
  return row?.count ?? 0;
}

/**
 * Packs one batch, and says whether more are waiting. Each game is one write, guarded by the version
 * that was read, so a kill, a rematch or another process does no harm.
 */
export async function packSome(db: Driver): Promise<boolean> {
  // The newest first: they are still in the cache, and an upgrade may have queued a million others.
  const waiting = await db.read<Waiting>(
    `SELECT q.id, g.version, g.format, g.tokenless, g.updated_at AS "updatedAt", g.snapshot
     FROM games_to_pack q LEFT JOIN games g ON g.id = q.id ORDER BY q.id DESC LIMIT ${GAMES_A_BATCH}`,
  );
  if (waiting.length === 0) return false;
  let versions = 0;
  const batch = waiting
    .filter(
      ({ version }) =>
        (versions += Math.min(version ?? 0, MAX_PACKED_VERSIONS)) <= VERSIONS_A_BATCH,
    )
    .reverse();

  const packable = batch.filter((game) => game.version !== null).filter(isPackable);
  const packings = await packingsOf(db, packable);
  await Promise.all(
    batch.map((game) =>
      db.commit([...(packings.get(game.id) ?? unchanged(game)), dequeue(game.id)]),
    ),
  );
  return batch.length < waiting.length || batch.length === GAMES_A_BATCH;
}

function dequeue(id: string): Statement {
  return { sql: "DELETE FROM games_to_pack WHERE id = ?", params: [id], lock: id };
}

/** The statements that pack each of these games, by its id. */
async function packingsOf(db: Driver, games: readonly Unpacked[]) {
  const histories = await readHistories(
    db,
    games.map(({ id }) => id),
  );
  const receipts = await packReceipts(db, games);
  const packing = (game: Unpacked) => [
    deleteRow("games", game),
    deleteEvents(game.id),
    insertFinishedGame(game, { snapshot: game.snapshot, history: histories.get(game.id) ?? [] }),
    ...(receipts.get(game.id) ?? []),
  ];
  return new Map(games.map((game) => [game.id, packing(game)]));
}

function isPackable(game: Unpacked): boolean {
  try {
    return game.version <= MAX_PACKED_VERSIONS && parseSnapshot(game).status === "finished";
  } catch {
    // A damaged game fails its own reads, and must not keep the others from being packed.
    return false;
  }
}

/** Otherwise a game that ends just as it leaves the queue would never be packed. */
function unchanged({ id, version }: Waiting): Statement[] {
  const sql = "UPDATE games SET version = version WHERE id = ? AND version = ?";
  return version === null ? [] : [{ sql, params: [id, version], guard: "game-version", lock: id }];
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
