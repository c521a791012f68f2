import { codeOf, type Statement } from "../driver";
import type { Guard } from "../guards";
import type { Connection } from "./connection";
import { asStorageError, BUSY_WAIT_MS, isBusy, pauseMs } from "./busy";

const KEY_CONFLICT = /^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE|FOREIGNKEY)$/;

interface QueuedWrite {
  readonly statements: readonly Statement[];
  readonly queuedAt: number;
  readonly resolve: (conflict: Guard | null) => void;
  readonly reject: (error: unknown) => void;
}

const EXTRA_TURNS = 3;

/** The writes of a turn of the event loop share one transaction, and so one wait for the disk. */
export function groupCommitter(connection: () => Connection) {
  let queue: QueuedWrite[] = [];

  function flush(): void {
    const group = queue;
    queue = [];
    try {
      for (const answer of commitGroup(connection(), group)) answer();
    } catch (error) {
      const now = performance.now();
      for (const write of group) {
        if (isBusy(error) && now - write.queuedAt < BUSY_WAIT_MS) queue.push(write);
        else write.reject(asStorageError(error));
      }
      if (queue[0]) setTimeout(flush, pauseMs(now - queue[0].queuedAt));
    }
  }

  // While more writes keep arriving, a group waits a few turns for them. A single write doesn't wait.
  function flushOnceSettled(seen: number, turnsLeft: number): void {
    if (queue.length === seen || turnsLeft === 0) flush();
    else setImmediate(flushOnceSettled, queue.length, turnsLeft - 1);
  }

  return (statements: readonly Statement[]) =>
    new Promise<Guard | null>((resolve, reject) => {
      if (queue.length === 0) setImmediate(flushOnceSettled, 1, EXTRA_TURNS);
      queue.push({ statements, queuedAt: performance.now(), resolve, reject });
    });
}

/** Returns each write's answer, to be given now that the commit is durable. */
function commitGroup(connection: Connection, group: readonly QueuedWrite[]): (() => void)[] {
  connection.run("BEGIN IMMEDIATE");
  try {
    const answers = applyTogether(connection, group) ?? applyApart(connection, group);
    connection.run("COMMIT");
    return answers;
  } finally {
    if (connection.database.inTransaction) connection.run("ROLLBACK");
  }
}

/** A savepoint copies every page that its write touches, so a group is first tried with none. */
function applyTogether(
  connection: Connection,
  group: readonly QueuedWrite[],
): (() => void)[] | null {
  if (!group.every((write) => apply(connection, write) === null)) return null;
  return group.map((write) => () => write.resolve(null));
}

/** Starts again, so that a write which fails takes no other with it. */
function applyApart(connection: Connection, group: readonly QueuedWrite[]): (() => void)[] {
  connection.run("ROLLBACK");
  connection.run("BEGIN IMMEDIATE");
  return group.map((write) => {
    connection.run("SAVEPOINT write");
    const outcome = apply(connection, write);
    if (outcome !== null) connection.run("ROLLBACK TO write");
    connection.run("RELEASE write");
    return () => (outcome instanceof Object ? write.reject(outcome.error) : write.resolve(outcome));
  });
}

function apply(
  connection: Connection,
  { statements }: QueuedWrite,
): Guard | null | { error: unknown } {
  for (const { sql, params, guard } of statements) {
    try {
      const statement = connection.prepared(sql);
      const hasRow = statement.reader ? statement.get(params) : statement.run(params).changes;
      if (guard && !hasRow) return guard;
    } catch (error) {
      // SQLite gave up the whole transaction, as it may on a full disk, so the group fails.
      if (!connection.database.inTransaction) throw error;
      return KEY_CONFLICT.test(codeOf(error)) ? (guard ?? "key") : { error: asStorageError(error) };
    }
  }
  return null;
}
