import type { Pool } from "pg";
import { DatabaseUnavailable, type Driver } from "../driver";
import type { Guard } from "../guards";
import { commitAlone, type Write } from "./commit-alone";
import { commitTogether } from "./commit-together";
import { WAIT_MS, withClient } from "./pool";

// One can go on while the other waits for the disk, or for a lock.
const GROUPS_AT_ONCE = 2;
// These bound how long a group takes, and how many locks it holds.
const WRITES_A_GROUP = 32;
const STATEMENTS_A_WRITE = 40;

interface QueuedWrite extends Write {
  readonly queuedAt: number;
  readonly resolve: (conflict: Guard | null | Promise<Guard | null>) => void;
  readonly reject: (error: unknown) => void;
}

function canShare({ statements }: Write): boolean {
  return statements.length <= STATEMENTS_A_WRITE && statements.every(({ lock }) => lock);
}

/**
 * The small writes of one turn of the event loop, or all that queued behind earlier groups, share a
 * transaction. A group can only succeed: a write that may have spoiled it is decided alone.
 */
export function groupCommitter(pool: Pool): Driver["commit"] {
  const queue: QueuedWrite[] = [];
  let running = 0;

  const alone = (write: Write) => withClient(pool, (client) => commitAlone(client, write));

  async function store(group: readonly QueuedWrite[]): Promise<void> {
    let rest = group;
    try {
      while ((rest = withoutOverdue(rest)).length > 0) {
        const suspects = new Set(await withClient(pool, (client) => commitTogether(client, rest)));
        if (suspects.size === 0) return rest.forEach((write) => write.resolve(null));
        for (const write of rest) if (suspects.has(write)) write.resolve(alone(write));
        rest = rest.filter((write) => !suspects.has(write));
      }
    } catch (error) {
      for (const write of rest) write.reject(error);
    }
  }

  function flush(): void {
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

/** Refuses those that have waited too long, so that a queue can't build up in an outage. */
function withoutOverdue(writes: readonly QueuedWrite[]): QueuedWrite[] {
  const since = performance.now() - WAIT_MS;
  for (const { queuedAt, reject } of writes) {
    if (queuedAt < since) reject(new DatabaseUnavailable("earlier writes took too long"));
  }
  return writes.filter(({ queuedAt }) => queuedAt >= since);
}
