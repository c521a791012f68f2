import { statfs } from "node:fs/promises";
import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf } from "../../errors";
import { DatabaseUnavailable, type Driver, type Value, type WakeUp } from "../driver";
import type { OnMigration } from "../migrations";
import { connect, type Connection } from "./connection";
import { createPrivateFile } from "./files";
import { groupCommitter } from "./group-commit";
import { isBusy, whenFree } from "./busy";

const POLL_MS = 50;
const CHECKPOINT_MS = 5000;
const START_WAIT_MS = 10_000;

export async function openSqlite(file: string, onMigration?: OnMigration): Promise<Driver> {
  const path = file === ":memory:" ? file : resolve(file);
  try {
    if (path !== ":memory:") createPrivateFile(path);
  } catch {
    // It is there already, or opening it will say why it can't be made.
  }
  let open: Connection | null = await whenFree(
    () => connect(path, { mustExist: false, onMigration }),
    START_WAIT_MS,
  );
  let passedLastCheck = true;
  let isClosed = false;
  let wakeUp: WakeUp | undefined;
  let lastDataVersion: unknown;

  // Writes to a file that was moved or deleted would be acknowledged and then lost.
  function checkedConnection(): Connection {
    if (isClosed) throw new DatabaseUnavailable("the database is closed");
    passedLastCheck = false;
    try {
      if (open?.isDetached()) {
        open.closeDetached();
        open = null;
        lastDataVersion = undefined;
      }
      open ??= connect(path, { mustExist: true });
    } catch (error) {
      throw isBusy(error) ? error : new DatabaseUnavailable(messageOf(error));
    }
    passedLastCheck = true;
    return open;
  }

  // The poll below checks the file, so a read checks it only if the last check failed.
  const connection = () => (passedLastCheck && open ? open : checkedConnection());

  // SQLite has no notifications, but data_version changes when another process commits.
  const poll = setInterval(() => {
    try {
      const dataVersion = checkedConnection().prepared("PRAGMA data_version").pluck().get([]);
      if (dataVersion !== lastDataVersion) wakeUp?.(null);
      lastDataVersion = dataVersion;
    } catch {
      // Requests report the outage. After it, anything may have changed.
      lastDataVersion = undefined;
    }
  }, POLL_MS).unref();

  // By itself, SQLite moves writes from the log to the main file only when the log has grown large.
  // Until then, a copy of that file alone would lack them.
  const checkpoints = setInterval(() => {
    try {
      checkedConnection().database.pragma("wal_checkpoint(PASSIVE)");
    } catch {
      // The writes are safe in the log until the next try.
    }
  }, CHECKPOINT_MS).unref();

  return {
    read: <Row>(sql: string, params: readonly Value[] = []) =>
      whenFree(() => connection().prepared(sql).all(params) as Row[]),
    commit: groupCommitter(checkedConnection),
    scrub: () => whenFree(() => void connection().database.pragma("wal_checkpoint(TRUNCATE)")),
    async freeBytes() {
      if (path === ":memory:") return Infinity;
      const unused =
        "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size";
      const inFile = await whenFree(() => Number(connection().prepared(unused).pluck().get([])));
      // If the file is gone, the next write reports that.
      return statfs(path).then(
        ({ bavail, bsize }) => inFile + bavail * bsize,
        () => Infinity,
      );
    },
    onWakeUp: (listener) => (wakeUp = listener),
    async close() {
      clearInterval(poll);
      clearInterval(checkpoints);
      await nextTurn();
      isClosed = true;
      passedLastCheck = false;
      open?.database.close();
    },
  };
}
