import type { Driver } from "./driver";
import type { OnMigration } from "./migrations";
import { openPostgres } from "./postgres/driver";
import { openSqlite } from "./sqlite/driver";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Opens and migrates a SQLite file or a PostgreSQL database. */
export function openDatabase(location: string, onMigration?: OnMigration): Promise<Driver> {
  return isPostgresUrl(location)
    ? openPostgres(location, onMigration)
    : openSqlite(location, onMigration);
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
