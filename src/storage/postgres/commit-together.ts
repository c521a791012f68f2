import type { ClientBase } from "pg";
import { codeOf, type Statement } from "../driver";
import { COLLISIONS, locksOf, type Write } from "./commit-alone";
import { announcements } from "./listener";
import { merge, type Merged } from "./merge";
import { isFault } from "./pool";
import { inStages, stepsOf } from "./stages";
import { run } from "./statements";
import { sumUp } from "./sums";

// Long enough for another group to commit. A write that must wait for longer waits alone.
const BEGIN = "BEGIN; SET LOCAL lock_timeout = 250";
// A COMMIT with notices waits for every other one, for as long as the disk takes.
const BEFORE_COMMIT = "SET LOCAL lock_timeout TO DEFAULT";

// A lock that was not had in time, and no room for one more.
const NO_LOCK = ["55P03", "53200"];

/** A query that is on its way. */
interface Sent {
  /** The writes that may be to blame if it fails. */
  readonly blame: () => readonly Write[];
  /** Those whose guard failed. */
  readonly conflicts: Promise<readonly Write[]>;
}

/**
 * Stores all of the writes in one transaction, and gives none back. Or it stores nothing, and gives
 * back those that may have stood in the way. It waits for the server only where a guard must be
 * checked, and for nothing else.
 */
export async function commitTogether(
  client: ClientBase,
  writes: readonly Write[],
): Promise<readonly Write[]> {
  const forAll = (reply: Promise<unknown>): Sent => ({
    blame: () => writes,
    conflicts: reply.then(() => []),
  });
  // Not sent with the rest, which would be stored piece by piece if this failed.
  await client.query(BEGIN);
  let sent = [forAll(lockInOrder(client, writes))];

  for (const stage of inStages(sumUp(stepsOf(writes)))) {
    sent.push(...merge(stage).map((query) => send(client, query, writes)));
    if (!stage.some(({ statement }) => statement.guard)) continue;
    const suspects = await suspectsAmong(sent);
    if (suspects.length > 0) return client.query("ROLLBACK").then(() => suspects);
    sent = [];
  }

  const notices = writes.flatMap(({ notices }) => notices);
  sent.push(...announcements(notices).map((statement) => forAll(run(client, statement))));
  sent.push(forAll(client.query(BEFORE_COMMIT)));
  // After an error, COMMIT rolls back. If it fails itself, nobody knows, and so nothing is tried again.
  const [suspects] = await Promise.all([suspectsAmong(sent), client.query("COMMIT")]);
  return suspects;
}

/** Every group takes its locks first, and in this order, so no two can wait for each other. */
function lockInOrder(client: ClientBase, writes: readonly Write[]) {
  const locks = new Set(writes.flatMap(locksOf));
  const statement: Statement = {
    sql: `SELECT count(pg_advisory_xact_lock(hashtextextended(name, 0)))
          FROM json_array_elements_text(?) AS name`,
    params: [JSON.stringify([...locks].sort())],
  };
  return run(client, statement);
}

function send(client: ClientBase, query: Merged, group: readonly Write[]): Sent {
  const { steps } = query;
  return {
    // A row that is locked would stop each of them in turn.
    blame: () =>
      group.filter((write) =>
        steps.some(({ statement }) => locksOf(write).includes(statement.lock)),
      ),
    conflicts: run<{ changed: string }>(client, query).then(({ rows: [row] }) =>
      steps
        .filter(({ statement }, index) => statement.guard && row?.changed[index] !== "t")
        .map(({ write }) => write),
    ),
  };
}

/** Those whose guard failed, and those to blame for the first query that failed. An outage is thrown. */
async function suspectsAmong(sent: readonly Sent[]): Promise<Write[]> {
  await Promise.allSettled(sent.map(({ conflicts }) => conflicts));
  const suspects: Write[] = [];
  for (const { blame, conflicts } of sent) {
    try {
      suspects.push(...(await conflicts));
    } catch (error) {
      if (!isFault(error) && ![...COLLISIONS, ...NO_LOCK].includes(codeOf(error))) throw error;
      return [...suspects, ...blame()];
    }
  }
  return suspects;
}
