// A database as release ae5db29 left it. Its fixture's finished games are stored again and again,
// under new ids and players, by SQL that both databases understand.
import { copyFileSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import pg from "pg";

const fileAt = (path) => new URL(`../${path}`, import.meta.url);
const FIXTURE = fileAt("test/fixtures/ae5db29.db");
const MIGRATIONS = ["001-initial", "002-latest-events"];
const SAMPLES_A_GAME = 5;

const idOf = (kind, number) =>
  `'${kind}' || CAST(100000000 + ${number} AS TEXT) || '${"a".repeat(20)}'`;
const upTo = (count) =>
  `(WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n + 1 < ${count})
    SELECT n FROM counted) AS numbers`;

const multiplying = ({ games, players }) => `
  CREATE TEMP TABLE samples AS
  SELECT CAST(row_number() OVER () - 1 AS INTEGER) AS sample, game_id, game, player_id FROM (
    SELECT game_id, game, min(player_id) AS player_id,
      row_number() OVER (PARTITION BY game ORDER BY game_id) AS place
    FROM seats WHERE status = 'finished' GROUP BY game_id, game
  ) AS finished WHERE place <= ${SAMPLES_A_GAME};
  CREATE TEMP TABLE copies AS
  SELECT ${idOf(0, "n")} AS id, ${idOf(1, `CAST(n AS BIGINT) * 7919 % ${players}`)} AS owner, samples.*
  FROM ${upTo(games)} LEFT JOIN samples ON sample = n % ${4 * SAMPLES_A_GAME} ORDER BY n;

  INSERT INTO players SELECT ${idOf(1, "n")}, 'Player', ${idOf(2, "n")}, 0, 0 FROM ${upTo(players)};
  INSERT INTO games
  SELECT c.id, version, format, 0, NULL, NULL, updated_at,
    replace(replace(snapshot, c.game_id, c.id), c.player_id, c.owner), events
  FROM copies c CROSS JOIN games g WHERE g.id = c.game_id;
  INSERT INTO game_events
  SELECT c.id, version, events FROM copies c CROSS JOIN game_events e WHERE e.game_id = c.game_id;
  INSERT INTO seats SELECT owner, id, game, 'finished', 'won' FROM copies ORDER BY owner, id;
  INSERT INTO scores SELECT owner, game, count(*), 0, 0, count(*), 0, 0 FROM copies GROUP BY owner, game;
  INSERT INTO standings SELECT owner, game, 'all', count(*), 0, 0, count(*) FROM copies GROUP BY owner, game;`;

export function seedReleasedFile(file, size) {
  copyFileSync(FIXTURE, file);
  const database = new Database(file);
  database.pragma("journal_mode = OFF");
  database.exec(multiplying(size));
  database.pragma("journal_mode = WAL");
  database.close();
}

/** `file` is where the fixture may be copied to. */
export async function seedReleasedPostgres(url, file, size) {
  copyFileSync(FIXTURE, file);
  const source = new Database(file);
  const client = new pg.Client(url);
  await client.connect();
  for (const name of MIGRATIONS) {
    await client.query(readFileSync(fileAt(`migrations/postgres/${name}.sql`), "utf8"));
  }
  await client.query(`CREATE TABLE parlor_migrations (version INTEGER PRIMARY KEY);
                      INSERT INTO parlor_migrations VALUES (1), (2)`);
  for (const table of ["players", "games", "game_events", "seats"]) {
    await client.query(
      `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`,
      [JSON.stringify(source.prepare(`SELECT * FROM ${table}`).all())],
    );
  }
  source.close();
  await client.query(multiplying(size));
  await client.query("VACUUM ANALYZE");
  await client.query("CHECKPOINT");
  await client.end();
}
