import type { PoolClient } from "pg";
import { migrationsAfter } from "../migrations";
import { clientConfig, createPool, withClient } from "./pool";

// Any number will do, as long as every Parlor process uses the same one.
const MIGRATION_LOCK = 0x7061726c;

/** A pool without the time limits of a request, for work that may take long. */
export function createPatientPool(url: string) {
  return createPool({
    ...clientConfig(url),
    statement_timeout: undefined,
    query_timeout: undefined,
    idle_in_transaction_session_timeout: undefined,
  });
}

async function checkEncoding(client: PoolClient): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII stores any bytes as they are.
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new Error(`its encoding, ${encoding}, can't hold every name: create it as UTF8`);
}

export async function migrate(url: string): Promise<void> {
  const pool = await createPatientPool(url);
  try {
    await withClient(pool, async (client) => {
      await checkEncoding(client);
      await client.query("BEGIN");
      await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
      await client.query(
        "CREATE TABLE IF NOT EXISTS parlor_migrations (version INTEGER PRIMARY KEY)",
      );
      const { rows } = await client.query<{ version: number | null }>(
        "SELECT max(version) AS version FROM parlor_migrations",
      );
      let version = rows[0]?.version ?? 0;
      for (const script of migrationsAfter(version, "postgres")) {
        await client.query(script);
        await client.query("INSERT INTO parlor_migrations (version) VALUES ($1)", [++version]);
      }
      await client.query("COMMIT");
    });
  } finally {
    await pool.end();
  }
}
