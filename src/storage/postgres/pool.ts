import type { ClientConfig, Pool, PoolClient } from "pg";
import { messageOf } from "../../errors";
import { codeOf, DatabaseUnavailable } from "../driver";

const WAIT_MS = 3000;
const POOL_SIZE = 10;

// Data, constraint and syntax errors are faults in Parlor. Any other error is an outage.
const FAULT = /^(22|23|42)...$/;

export function clientConfig(url: string): ClientConfig {
  return {
    connectionString: url,
    application_name: "parlor",
    connectionTimeoutMillis: WAIT_MS,
    statement_timeout: WAIT_MS,
    // For a server that has gone silent, and so can't report its own timeout.
    query_timeout: WAIT_MS + 1000,
    // A process that hangs in a write must not keep a game locked for the others.
    idle_in_transaction_session_timeout: 10_000,
    keepAlive: true,
  };
}

export async function createPool(config: ClientConfig): Promise<Pool> {
  // Loaded here, so that a server on SQLite doesn't pay for it.
  const { default: pg } = await import("pg");
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...config, types, max: POOL_SIZE });
  // A lost connection fails the query that meets it; unheard, its event would end the process.
  const ignore = () => undefined;
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

/** Lends a connection. One that threw is discarded, which rolls back whatever it had begun. */
export async function withClient<Result>(
  pool: Pool,
  use: (client: PoolClient) => Promise<Result>,
): Promise<Result> {
  let client: PoolClient | undefined;
  try {
    client = await pool.connect();
    const result = await use(client);
    client.release();
    return result;
  } catch (error) {
    client?.release(true);
    if (FAULT.test(codeOf(error))) throw error;
    throw new DatabaseUnavailable(messageOf(error) || codeOf(error));
  }
}

export function numberPlaceholders(sql: string): string {
  let count = 0;
  return sql.replace(/\?/g, () => `$${++count}`);
}
