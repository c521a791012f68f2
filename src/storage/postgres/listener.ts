import { setTimeout as sleep } from "node:timers/promises";
import type { Pool, PoolClient } from "pg";
import type { Notice, Statement, WakeUp } from "../driver";
import { withClient } from "./pool";

const CHANNEL = "parlor";
const HEARTBEAT_MS = 1000;
const RECONNECT_MS = 250;

/** One statement that sends all of the notices, or no statement if there are none. */
export function announcements(notices: readonly Notice[]): Statement[] {
  if (notices.length === 0) return [];
  const payloads = JSON.stringify(notices.map(({ topic, version }) => `${topic} ${version}`));
  const sql = "SELECT count(pg_notify(?, payload)) FROM json_array_elements_text(?) AS payload";
  return [{ sql, params: [CHANNEL, payloads] }];
}

/** Holds a `LISTEN` connection until `signal` aborts, and replaces it whenever it is lost. */
export async function listen(pool: Pool, wakeUp: WakeUp, signal: AbortSignal): Promise<void> {
  const pause = (ms: number) => sleep(ms, undefined, { signal }).catch(() => undefined);

  async function hold(client: PoolClient): Promise<void> {
    client.on("notification", ({ payload = "" }) => {
      const [topic = "", version] = payload.split(" ");
      wakeUp({ topic, version: Number(version) });
    });
    await client.query(`LISTEN ${CHANNEL}`);
    // Notices that were sent before this are lost, so anything may have changed.
    wakeUp(null);
    while (!signal.aborted) {
      // A connection can die silently, and only a query shows that.
      await client.query("SELECT 1");
      await pause(HEARTBEAT_MS);
    }
  }

  while (!signal.aborted) await withClient(pool, hold).catch(() => pause(RECONNECT_MS));
}
