import type { ClientBase } from "pg";
import { codeOf } from "../driver";
import { COLLISIONS, type Write } from "./commit-alone";
import { announcements } from "./listener";
import { isFault } from "./pool";
import { run } from "./statements";

// Long enough for another group to commit. A write that must wait for longer is tried alone.
const BEGIN = "BEGIN; SET LOCAL lock_timeout = 250";
// A COMMIT with notices waits for every other such COMMIT, for as long as the disk takes.
const BEFORE_COMMIT = "SET LOCAL lock_timeout TO DEFAULT";

// The wait for a lock timed out, or PostgreSQL has no room for another lock.
const NO_LOCK = ["55P03", "53200"];

/** A query that has been sent, and may not have been answered yet. */
interface Sent {
  /** The write that it is part of, or null if it is for the whole group. */
  readonly write: Write | null;
  /** False if its guard failed. */
  readonly holds: Promise<boolean>;
}

/**
 * Stores all of the writes in one transaction, and returns an empty list. If anything fails, it
 * stores nothing, and returns the writes that may be the cause.
 */
export async function commitTogether(
  client: ClientBase,
  writes: readonly Write[],
): Promise<readonly Write[]> {
  const forGroup = (reply: Promise<unknown>): Sent => ({
    write: null,
    holds: reply.then(() => true),
  });
  // If this failed while the rest were on their way, each of them would be stored by itself.
  await client.query(BEGIN);

  // These are all sent at once, and PostgreSQL runs them in order.
  const sent = [
    forGroup(lockInOrder(client, writes)),
    ...writes.flatMap((write) => send(client, write)),
    ...announcements(writes.flatMap(({ notices }) => notices)).map((one) =>
      forGroup(run(client, one)),
    ),
    forGroup(client.query(BEFORE_COMMIT)),
  ];
  const suspects = await suspectsAmong(sent, writes);
  // If COMMIT fails, the writes may have been stored or not, so they are not tried again.
  await client.query(suspects.length > 0 ? "ROLLBACK" : "COMMIT");
  return suspects;
}

/** Every group takes its locks first, and in this order, so no two can wait for each other. */
function lockInOrder(client: ClientBase, writes: readonly Write[]) {
  const ids = new Set(writes.flatMap(({ about }) => about));
  return run(client, {
    sql: `SELECT count(pg_advisory_xact_lock(hashtextextended(id, 0)))
          FROM json_array_elements_text(?) AS id`,
    params: [JSON.stringify([...ids].sort())],
  });
}

function send(client: ClientBase, write: Write): Sent[] {
  return write.statements.map((statement) => ({
    write,
    holds: run(client, statement).then(({ rowCount }) => !statement.guard || Boolean(rowCount)),
  }));
}

/** The writes whose guard failed, and those that may have caused the first error. An outage is thrown. */
async function suspectsAmong(sent: readonly Sent[], group: readonly Write[]): Promise<Write[]> {
  await Promise.allSettled(sent.map(({ holds }) => holds));
  const suspects: Write[] = [];
  for (const { write, holds } of sent) {
    try {
      if (!(await holds) && write) suspects.push(write);
    } catch (error) {
      if (!isFault(error) && ![...COLLISIONS, ...NO_LOCK].includes(codeOf(error))) throw error;
      // A locked row would also stop each of the other writes about the same game or player.
      const isRelated = ({ about }: Write) =>
        !write || about.some((id) => write.about.includes(id));
      return [...suspects, ...group.filter(isRelated)];
    }
  }
  return suspects;
}
