import { setImmediate as nextTurn } from "node:timers/promises";
import type { Driver } from "./driver";
import { IS_PRESENT, type Player, PLAYER_COLUMNS } from "./players/players";

// Reads of whole tables, for the operator's commands and never for a request. Each goes by id, a page
// at a time, so that no statement runs for long beside a server.

const A_PAGE = "ORDER BY id LIMIT 1000";

async function* pagesOf<Row extends { id: string }>(
  read: (after: string) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await read(""); rows.length > 0; rows = await read(rows.at(-1)?.id ?? "")) {
    yield rows;
    // SQLite answers at once, so no timer would run until the last page.
    await nextTurn();
  }
}

/** `sql` ends in the condition that ids are past its parameter. */
function pagesOfQuery<Row extends { id: string }>(db: Driver, sql: string) {
  return pagesOf((after) => db.read<Row>(`${sql} ${A_PAGE}`, [after]));
}

export function allPlayers(db: Driver) {
  const sql = `SELECT ${PLAYER_COLUMNS} FROM players p WHERE ${IS_PRESENT} AND p.id > ?`;
  return pagesOfQuery<Player>(db, sql);
}

export function allGroups(db: Driver) {
  return pagesOfQuery<{ id: string; name: string; memberCount: number }>(
    db,
    `SELECT id, name, member_count AS "memberCount" FROM groups WHERE deleted_at IS NULL AND id > ?`,
  );
}

export function readOwners(db: Driver, groupId: string) {
  return db.read<{ id: string; name: string }>(
    `SELECT p.id, p.name FROM members m JOIN players p ON p.id = m.player_id
     WHERE m.group_id = ? AND m.role = 'owner' ORDER BY p.id`,
    [groupId],
  );
}

async function count<Row>(
  pages: AsyncIterable<Row[]>,
  isCounted: (row: Row) => boolean = () => true,
) {
  let total = 0;
  for await (const rows of pages) total += rows.filter(isCounted).length;
  return total;
}

export async function countEverything(db: Driver) {
  const challenges = `SELECT c.id FROM challenges c WHERE c.deleted_at IS NULL AND EXISTS (
    SELECT 1 FROM groups g WHERE g.id = c.group_id AND g.deleted_at IS NULL) AND c.id > ?`;
  // In one statement, since a game may move from one table to the other at any time.
  const games = `SELECT id FROM games WHERE id > ?
    UNION ALL SELECT id FROM finished_games WHERE id > ? ${A_PAGE}`;
  // Quotes in a user's text are escaped in a snapshot, and no engine's state has a status.
  const unpacked = `SELECT id, CASE WHEN snapshot LIKE '%"status":"active"%' THEN 1 ELSE 0 END AS active
    FROM games WHERE id > ?`;
  return {
    players: await count(allPlayers(db)),
    groups: await count(allGroups(db)),
    challenges: await count(pagesOfQuery(db, challenges)),
    wordLists: await count(pagesOfQuery(db, "SELECT id FROM word_lists WHERE id > ?")),
    games: await count(pagesOf((after) => db.read<{ id: string }>(games, [after, after]))),
    activeGames: await count(
      pagesOfQuery<{ id: string; active: number }>(db, unpacked),
      ({ active }) => active === 1,
    ),
  };
}
