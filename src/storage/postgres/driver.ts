import type { Driver, Value, WakeUp } from "../driver";
import type { OnMigration } from "../migrations";
import { groupCommitter } from "./group-commit";
import { listen } from "./listener";
import { migrate } from "./migrate";
import { createPool, withClient } from "./pool";
import { checkPooler } from "./pooler";
import { run } from "./statements";

export async function openPostgres(url: string, onMigration?: OnMigration): Promise<Driver> {
  await checkPooler(url);
  await migrate(url, onMigration);
  const pool = await createPool(url);
  const closing = new AbortController();
  let wakeUp: WakeUp | undefined;
  const listening = listen(pool, (notice) => wakeUp?.(notice), closing.signal);

  return {
    read: <Row>(sql: string, params: readonly Value[] = []) =>
      withClient(pool, async (client) => (await run(client, { sql, params })).rows as Row[]),
    commit: groupCommitter(pool),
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
