import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf } from "../../errors";
import { DatabaseUnavailable, type Driver, type Value, type WakeUp } from "../driver";
import { connect, type Connection } from "./connection";
import { groupCommitter } from "./group-commit";
import { isBusy, whenFree } from "./patience";

const POLL_MS = 50;
const START_WAIT_MS = 10_000;

export async function openSqlite(file: string): Promise<Driver> {
  const path = file === ":memory:" ? file : resolve(file);
  let open: Connection | null = await whenFree(
    () => connect(path, { mustExist: false }),
    START_WAIT_MS,
  );
  let isClosed = false;
  let wakeUp: WakeUp | undefined;
  let lastDataVersion: unknown;

  function connection(): Connection {
    if (isClosed) throw new DatabaseUnavailable("the database is closed");
    try {
      return (open ??= connect(path, { mustExist: true }));
    } catch (error) {
      throw isBusy(error) ? error : new DatabaseUnavailable(messageOf(error));
    }
  }

  // Writes to a file that was moved or deleted would be acknowledged and then lost.
  function attachedConnection(): Connection {
    if (open?.isDetached()) {
      const { database } = open;
      open = null;
      try {
        // This leaves the moved file whole, and no log to be replayed onto its replacement.
        database.pragma("wal_checkpoint(TRUNCATE)");
      } finally {
        database.close();
      }
    }
    return connection();
  }

  // SQLite has no notifications, but data_version changes when another process commits.
  const poll = setInterval(() => {
    try {
      const dataVersion = attachedConnection().prepared("PRAGMA data_version").pluck().get([]);
      if (dataVersion !== lastDataVersion) wakeUp?.(null);
      lastDataVersion = dataVersion;
    } catch {
      // Requests report the outage. Whatever is there afterwards counts as changed.
      lastDataVersion = undefined;
    }
  }, POLL_MS).unref();

  return {
    read: <Row>(sql: string, params: readonly Value[] = []) =>
      whenFree(() => connection().prepared(sql).all(params) as Row[]),
    commit: groupCommitter(attachedConnection),
    onWakeUp: (listener) => (wakeUp = listener),
    async close() {
      clearInterval(poll);
      await nextTurn();
      isClosed = true;
      open?.database.close();
    },
  };
}
