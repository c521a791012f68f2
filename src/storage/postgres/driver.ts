import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { PoolClient } from "pg";
import { codeOf, type Driver, type Statement, type Value, type WakeUp } from "../driver";
import { announcement, listen } from "./listener";
import { migrate } from "./migrate";
import { clientConfig, createPool, numberPlaceholders, withClient } from "./pool";

// A key that is gone, a key that is taken, a serialization failure and a deadlock.
const CONFLICTS = ["23503", "23505", "40001", "40P01"];

// A name makes each connection prepare the statement once.
const prepared = new LRUCache<string, { name: string; text: string }>({
  max: 200,
  memoMethod: (sql) => ({
    name: createHash("sha256").update(sql).digest("base64url"),
    text: numberPlaceholders(sql),
  }),
});

function run(client: PoolClient, { sql, params }: Statement) {
  return client.query({ ...prepared.memo(sql), values: [...params] });
}

async function runAll(client: PoolClient, statements: readonly Statement[]): Promise<boolean> {
  try {
    for (const statement of statements) {
      const { rowCount } = await run(client, statement);
      if (statement.isGuard && !rowCount) return false;
    }
    return true;
  } catch (error) {
    if (CONFLICTS.includes(codeOf(error))) return false;
    throw error;
  }
}

export async function openPostgres(url: string): Promise<Driver> {
  await migrate(url);
  const pool = await createPool(clientConfig(url));
  const closing = new AbortController();
  let wakeUp: WakeUp | undefined;
  const listening = listen(pool, (changed) => wakeUp?.(changed), closing.signal);

  return {
    read: <Row>(sql: string, params: readonly Value[] = []) =>
      withClient(pool, async (client) => (await run(client, { sql, params })).rows as Row[]),
    commit: (statements, changed = []) =>
      withClient(pool, async (client) => {
        await client.query("BEGIN");
        const stored = await runAll(client, [...statements, ...changed.map(announcement)]);
        await client.query(stored ? "COMMIT" : "ROLLBACK");
        return stored;
      }),
    onWakeUp: (listener) => (wakeUp = listener),
    async close() {
      closing.abort();
      await listening;
      await pool.end();
    },
  };
}
