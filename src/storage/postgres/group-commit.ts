import type { Pool } from "pg";
import { DatabaseUnavailable, type Driver, type Statement } from "../driver";
import type { Guard } from "../guards";
import { commitAlone, locksOf, type Write } from "./commit-alone";
import { commitTogether } from "./commit-together";
import { WAIT_MS, withClient } from "./pool";

// One can go on while the other waits for the disk, or for a lock.
const GROUPS_AT_ONCE = 2;
// These bound how long a group takes, and how many locks it holds.
const WRITES_A_GROUP = 64;
const STATEMENTS_A_WRITE = 40;
const TRIES_A_GROUP = 3;

interface QueuedWrite extends Write {
  readonly queuedAt: number;
  readonly resolve: (conflict: Guard | null) => void;
  readonly reject: (error: unknown) => void;
}

// So that no queue builds up in an outage.
const hasWaitedTooLong = ({ queuedAt }: QueuedWrite) => performance.now() - queuedAt > WAIT_MS;
const tooLate = () => new DatabaseUnavailable("earlier writes took too long");

function canShare({ statements }: Write): boolean {
  return statements.length <= STATEMENTS_A_WRITE && statements.every(({ lock }) => lock);
}

/**
 * The small writes of one turn of the event loop, or all that queued behind earlier groups, share a
 * transaction. A group can only succeed: a write that may have spoiled it is decided alone.
 */
export function groupCommitter(pool: Pool): Driver["commit"] {
  const queue: QueuedWrite[] = [];
  const turns = new Map<Statement["lock"], Promise<void>>();
  let running = 0;

  const alone = (write: Write) => withClient(pool, (client) => commitAlone(client, write));

  // Those that share a lock take turns, or all that wait for one row could use up the connections.
  function setAside(write: QueuedWrite): void {
    const locks = locksOf(write);
    const stored = Promise.all(locks.flatMap((lock) => turns.get(lock) ?? [])).then(() =>
      hasWaitedTooLong(write) ? Promise.reject(tooLate()) : alone(write),
    );
    const turn = stored.then(write.resolve, write.reject).then(() => {
      for (const lock of locks) if (turns.get(lock) === turn) turns.delete(lock);
    });
    for (const lock of locks) turns.set(lock, turn);
  }

  async function store(group: readonly QueuedWrite[]): Promise<void> {
    let rest = group;
    try {
      for (let tries = 0; tries < TRIES_A_GROUP && rest.length > 0; tries++) {
        const suspects = new Set(await withClient(pool, (client) => commitTogether(client, rest)));
        if (suspects.size === 0) return rest.forEach((write) => write.resolve(null));
        rest.filter((write) => suspects.has(write)).forEach(setAside);
        rest = rest.filter((write) => !suspects.has(write));
      }
      rest.forEach(setAside);
    } catch (error) {
      for (const write of rest) write.reject(error);
    }
  }

  function flush(): void {
    while (queue[0] && hasWaitedTooLong(queue[0])) queue.shift()?.reject(tooLate());
    while (queue.length > 0 && running < GROUPS_AT_ONCE) {
      running++;
      void store(queue.splice(0, WRITES_A_GROUP)).then(() => {
        running--;
        setImmediate(flush);
      });
    }
  }

  return (statements, notices = []) => {
    if (!canShare({ statements, notices })) return alone({ statements, notices });
    return new Promise((resolve, reject) => {
      if (queue.length === 0) setImmediate(flush);
      queue.push({ statements, notices, queuedAt: performance.now(), resolve, reject });
    });
  };
}
