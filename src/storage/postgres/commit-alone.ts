import type { ClientBase } from "pg";
import { codeOf, type Notice, type Statement } from "../driver";
import type { Guard } from "../guards";
import { announcements } from "./listener";
import { run } from "./statements";

// A foreign key whose row is gone, and a unique key that is taken.
const BROKEN_KEYS = ["23503", "23505"];
// A serialization failure and a deadlock.
export const COLLISIONS = ["40001", "40P01"];

export interface Write {
  readonly statements: readonly Statement[];
  readonly notices: readonly Notice[];
  /** The ids of the games and players whose rows it changes. */
  readonly about: readonly string[];
}

/** Stores one write in a transaction of its own, a statement at a time, and says which guard failed. */
export async function commitAlone(client: ClientBase, write: Write): Promise<Guard | null> {
  await client.query("BEGIN");
  const conflict = await runAll(client, [...write.statements, ...announcements(write.notices)]);
  await client.query(conflict ? "ROLLBACK" : "COMMIT");
  return conflict;
}

async function runAll(client: ClientBase, statements: readonly Statement[]): Promise<Guard | null> {
  for (const statement of statements) {
    try {
      const { rowCount } = await run(client, statement);
      if (statement.guard && !rowCount) return statement.guard;
    } catch (error) {
      if (BROKEN_KEYS.includes(codeOf(error))) return statement.guard ?? "key";
      // The statement's own guard may still hold, so the write is only asked to try again.
      if (COLLISIONS.includes(codeOf(error))) return "row";
      throw error;
    }
  }
  return null;
}
