import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { PoolClient } from "pg";
import { codeOf, type Driver, type Statement, type Value, type WakeUp } from "../driver";
import type { Guard } from "../guards";
import { announcement, listen } from "./listener";
import { migrate } from "./migrate";
import { createPool, numberPlaceholders, withClient } from "./pool";
import { checkPooler } from "./pooler";

// A key that is gone, and one that is taken.
const BROKEN_KEYS = ["23503", "23505"];
// A serialization failure and a deadlock.
const COLLISIONS = ["40001", "40P01"];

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

async function runAll(client: PoolClient, statements: readonly Statement[]): Promise<Guard | null> {
  for (const statement of statements) {
    try {
      const { rowCount } = await run(client, statement);
      if (statement.guard && !rowCount) return statement.guard;
    } catch (error) {
      if (BROKEN_KEYS.includes(codeOf(error))) return statement.guard ?? "key";
      // This says nothing about the statement's own guard.
      if (COLLISIONS.includes(codeOf(error))) return "row";
      throw error;
    }
  }
  return null;
}

export async function openPostgres(url: string): Promise<Driver> {
  await checkPooler(url);
  await migrate(url);
  const pool = await createPool(url);
  const closing = new AbortController();
  let wakeUp: WakeUp | undefined;
  const listening = listen(pool, (notice) => wakeUp?.(notice), closing.signal);

  return {
    read: <Row>(sql: string, params: readonly Value[] = []) =>
      withClient(pool, async (client) => (await run(client, { sql, params })).rows as Row[]),
    commit: (statements, notices = []) =>
      withClient(pool, async (client) => {
        await client.query("BEGIN");
        const conflict = await runAll(client, [...statements, ...notices.map(announcement)]);
        await client.query(conflict ? "ROLLBACK" : "COMMIT");
        return conflict;
      }),
    // PostgreSQL reuses its pages and its log in its own time.
    scrub: () => Promise.resolve(),
    onWakeUp: (listener) => (wakeUp = listener),
    async close() {
      closing.abort();
      await listening;
      await pool.end();
    },
  };
}
