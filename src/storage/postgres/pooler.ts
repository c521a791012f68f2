import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { PoolClient } from "pg";
import { createBarePool, WAIT_MS, withClient } from "./pool";

async function hears(listener: PoolClient, speaker: PoolClient): Promise<boolean> {
  const channel = `parlor_${randomUUID().replaceAll("-", "")}`;
  const heard = new Promise<boolean>((resolve) =>
    listener.once("notification", () => resolve(true)),
  );
  await listener.query(`LISTEN ${channel}`);
  await speaker.query(`NOTIFY ${channel}`);
  return Promise.race([heard, sleep(WAIT_MS, false, { ref: false })]);
}

/**
 * Notices, time limits and prepared statements all belong to a session. A pooler that lends one for
 * a transaction at a time loses them without an error, so this tries a notice before anything is set.
 */
export async function checkPooler(url: string): Promise<void> {
  const pool = await createBarePool(url, { query_timeout: WAIT_MS });
  try {
    const keepsSessions = await withClient(pool, (listener) =>
      withClient(pool, (speaker) => hears(listener, speaker)),
    );
    if (keepsSessions) return;
    throw new Error(
      "LISTEN hears nothing there, as behind a pooler in transaction or statement mode. " +
        "Use the pooler's session mode, or connect to PostgreSQL directly",
    );
  } finally {
    await pool.end();
  }
}
