import type { PoolClient } from "pg";
import { messageOf } from "../../errors";
import { codeOf } from "../driver";
import { migrationsAfter, type OnMigration } from "../migrations";
import { revokePublicGrants } from "./grants";
import { createBarePool, NOT_PERMITTED, withClient } from "./pool";

// Any number will do, as long as every Parlor process uses the same one.
const MIGRATION_LOCK = 0x7061726c;

async function checkEncoding(client: PoolClient): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII stores any bytes as they are.
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new Error(`its encoding, ${encoding}, can't hold every name: create it as UTF8`);
}

/** Only reads, so that a role which may not create tables can start when there is nothing to migrate. */
async function schemaVersion(client: PoolClient): Promise<number> {
  const { rowCount } = await client.query(
    "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'parlor_migrations'",
  );
  if (!rowCount) return 0;
  const { rows } = await client.query<{ version: number | null }>(
    "SELECT max(version) AS version FROM parlor_migrations",
  );
  return rows[0]?.version ?? 0;
}

async function runMigrations(
  client: PoolClient,
  from: number,
  onMigration?: OnMigration,
): Promise<void> {
  const scripts = migrationsAfter(from, "postgres");
  try {
    if (from === 0) {
      await client.query(
        "CREATE TABLE IF NOT EXISTS parlor_migrations (version INTEGER PRIMARY KEY)",
      );
    }
    for (const [index, script] of scripts.entries()) {
      if (from > 0) onMigration?.(index + 1, scripts.length);
      await client.query(script);
      await client.query("INSERT INTO parlor_migrations (version) VALUES ($1)", [from + index + 1]);
    }
  } catch (error) {
    if (codeOf(error) !== NOT_PERMITTED) throw error;
    throw new Error(
      `its tables must be ${from === 0 ? "created" : "migrated"}, which this role may not do ` +
        `(${messageOf(error)}). Start Parlor once as the role that owns the schema`,
      { cause: error },
    );
  }
}

export async function migrate(url: string, onMigration?: OnMigration): Promise<void> {
  const pool = await createBarePool(url);
  try {
    await withClient(pool, async (client) => {
      await checkEncoding(client);
      await client.query("BEGIN");
      await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
      await runMigrations(client, await schemaVersion(client), onMigration);
      await revokePublicGrants(client);
      await client.query("COMMIT");
    });
  } finally {
    await pool.end();
  }
}

/** 0 if Parlor has never been started on the database. */
export async function readSchemaVersion(url: string): Promise<number> {
  const pool = await createBarePool(url);
  try {
    return await withClient(pool, schemaVersion);
  } finally {
    await pool.end();
  }
}
