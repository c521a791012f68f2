import type { Pool } from "pg";
import { DatabaseUnavailable, type Driver } from "../driver";
import type { Guard } from "../guards";
import { commitAlone, type Write } from "./commit-alone";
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

function canShare({ statements, about }: Write): boolean {
  return about.length > 0 && statements.length <= STATEMENTS_A_WRITE;
}

/**
 * The small writes of one turn of the event loop, or all that queued behind earlier groups, share a
 * transaction. If it fails, each write that may be the cause is tried alone, and the rest again.
 */
export function groupCommitter(pool: Pool): Driver["commit"] {
  const queue: QueuedWrite[] = [];
  const turns = new Map<string, Promise<void>>();
  let running = 0;

  const alone = (write: Write) => withClient(pool, (client) => commitAlone(client, write));

  // Writes about the same id take turns. Otherwise those that wait for one row could take every connection.
  function setAside(write: QueuedWrite): void {
    const { about } = write;
    const stored = Promise.all(about.flatMap((id) => turns.get(id) ?? [])).then(() =>
      hasWaitedTooLong(write) ? Promise.reject(tooLate()) : alone(write),
    );
    const turn = stored.then(write.resolve, write.reject).then(() => {
      for (const id of about) if (turns.get(id) === turn) turns.delete(id);
    });
    for (const id of about) turns.set(id, turn);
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

  return (statements, notices = [], about = []) => {
    if (!canShare({ statements, notices, about })) return alone({ statements, notices, about });
    return new Promise((resolve, reject) => {
      if (queue.length === 0) setImmediate(flush);
      queue.push({ statements, notices, about, queuedAt: performance.now(), resolve, reject });
    });
  };
}
