import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Driver } from "./driver";
import { migrationsAfter, type OnMigration } from "./migrations";
import { openPostgres } from "./postgres/driver";
import { readSchemaVersion } from "./postgres/migrate";
import { reading } from "./sqlite/backup";
import { schemaVersion } from "./sqlite/connection";
import { openSqlite } from "./sqlite/driver";
import { hasRowsToUpgrade } from "./upgrades/rows";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

export function isSqliteFile(location: string): boolean {
  return !isPostgresUrl(location) && location !== ":memory:";
}

/** Opens and migrates a SQLite file or a PostgreSQL database. */
export function openDatabase(location: string, onMigration?: OnMigration): Promise<Driver> {
  return isPostgresUrl(location)
    ? openPostgres(location, onMigration)
    : openSqlite(location, onMigration);
}

const NOT_UPGRADED =
  "the database is from an older release of Parlor. It was left untouched: restart the server " +
  "with this release, which upgrades it";

/** Opens only what this release already serves. A migration would pull the tables from under an older server. */
export async function openWithoutMigrating(location: string): Promise<Driver> {
  const isPostgres = isPostgresUrl(location);
  const version = isPostgres
    ? await readSchemaVersion(location)
    : reading(resolve(location), schemaVersion);
  if (version === 0) throw new Error("it has no tables of Parlor's. parlor serve makes them");
  if (migrationsAfter(version, isPostgres ? "postgres" : "sqlite").length > 0) {
    throw new Error(NOT_UPGRADED);
  }
  const db = await openDatabase(location);
  if (!(await hasRowsToUpgrade(db))) return db;
  await db.close();
  throw new Error("its upgrade is not finished. Try again once parlor serve is listening");
}

export async function bytesOnDisk(db: Driver, location: string): Promise<number> {
  if (isPostgresUrl(location)) {
    const sql = "SELECT pg_database_size(current_database()) AS bytes";
    return (await db.read<{ bytes: number }>(sql))[0]?.bytes ?? 0;
  }
  const path = realpathSync(location);
  return statSync(path).size + (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0);
}

/** Whether nobody has used the database yet. All else in it belongs to a player or a game. */
export async function isEmpty(db: Driver): Promise<boolean> {
  const found = await Promise.all(
    ["players", "games", "finished_games"].map((table) =>
      db.read(`SELECT id FROM ${table} LIMIT 1`),
    ),
  );
  return found.flat().length === 0;
}
