import type { ClientBase, Pool, PoolClient, PoolConfig } from "pg";
import { messageOf } from "../../errors";
import { codeOf, DatabaseUnavailable } from "../driver";
import { GatheringSocket } from "./socket";

export const WAIT_MS = 3000;
const POOL_SIZE = 10;
export const NOT_PERMITTED = "42501";

/** Data, constraint and syntax errors are faults in Parlor. Any other error is an outage. */
export const isFault = (error: unknown) => /^(22|23|42)...$/.test(codeOf(error));

const UNKNOWN_AUTHORITY = [
  "DEPTH_ZERO_SELF_SIGNED_CERT",
  "SELF_SIGNED_CERT_IN_CHAIN",
  "UNABLE_TO_GET_ISSUER_CERT",
  "UNABLE_TO_GET_ISSUER_CERT_LOCALLY",
  "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
];

// These are sent as statements, because a pooler refuses them as parameters of the connection. The
// second stops a process that hangs in a write from keeping a game locked for the others.
const TIME_LIMITS = `SET statement_timeout = ${WAIT_MS}; SET idle_in_transaction_session_timeout = 10000`;

/** A pool for requests, which must never wait long. */
export function createPool(url: string): Promise<Pool> {
  return createBarePool(url, {
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits it, whatever its types say
    onConnect: (client: ClientBase) => client.query(TIME_LIMITS),
    // For a server that has gone silent, and so can't report its own timeout.
    query_timeout: WAIT_MS + 1000,
    // A query is sent at once, without waiting for the answer to the one before.
    pipeline: true,
    stream: () => new GatheringSocket(),
  });
}

// pg gives this error no code.
const NO_TLS = "The server does not support SSL connections";
const NOT_LET_IN = "28000";

/**
 * A pool that sets nothing on its sessions, so its work may take long. Unless the URL or PGSSLMODE
 * says otherwise, it uses TLS if the server offers that, with any certificate, as psql does.
 */
export async function createBarePool(url: string, config: PoolConfig = {}): Promise<Pool> {
  if (process.env.PGSSLMODE) return newPool(url, config);
  // What the URL says of TLS wins over this.
  const pool = await newPool(url, { ...config, ssl: { rejectUnauthorized: false } });
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    // Fall back to plain text only if the server refuses TLS, and never after a temporary failure.
    if (messageOf(error) === NO_TLS || codeOf(error) === NOT_LET_IN) return newPool(url, config);
    throw new DatabaseUnavailable(explain(error));
  }
}

async function newPool(url: string, config: PoolConfig): Promise<Pool> {
  // Loaded here, so that a server on SQLite doesn't pay for it.
  const { default: pg } = await import("pg");
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "parlor",
    connectionTimeoutMillis: WAIT_MS,
    keepAlive: true,
    max: POOL_SIZE,
    types,
    ...config,
  });
  // A lost connection fails its query. It also emits an event, which ends the process if nobody listens.
  const ignore = () => undefined;
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

function explain(error: unknown): string {
  const message = messageOf(error) || codeOf(error);
  if (!UNKNOWN_AUTHORITY.includes(codeOf(error))) return message;
  return (
    `${message}. Parlor verifies the server's certificate, even with sslmode=require. Save the ` +
    "certificate of the authority that signed it, and end the URL with " +
    "?sslmode=verify-full&sslrootcert=/path/to/ca.pem"
  );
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
    if (isFault(error)) throw error;
    throw new DatabaseUnavailable(explain(error));
  }
}

export function numberPlaceholders(sql: string): string {
  let count = 0;
  return sql.replace(/\?/g, () => `$${++count}`);
}
