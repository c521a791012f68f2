import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { openDatabase } from "../../../src/storage/open";
import { spawnServer } from "../../lib/parlor";
import { unprivilegedFolder } from "../../lib/postgres";
import { freePort, launch } from "../../lib/programs";
import { call, newGame, post, read } from "../../lib/requests";
import { changed, expectRefusal, newDatabase, query } from "./database";

/** Gives the database's URL by way of a PgBouncer that is told only where to listen and who may log in. */
async function behindPgBouncer(url: string, setting = ""): Promise<string> {
  const database = new URL(url);
  const port = String(await freePort());
  const config = `
[databases]
* = host=${database.hostname} port=${database.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_file = users
${setting}`;
  const folder = unprivilegedFolder({
    config,
    users: `"${database.username}" "${database.password}"\n`,
  });
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const pgBouncer = launch(["pgbouncer", "config"], env, { ...folder, killSignal: "SIGKILL" });
  await pgBouncer.until(() => pgBouncer.output.stderr.includes("process up"));
  return changed(url, { port });
}

export const poolerChecks = (cluster: string) => ({
  async "behind PgBouncer as it comes, a move on one process wakes a long poll on another"() {
    const DATABASE_URL = await behindPgBouncer(await newDatabase(cluster, "pooled"));
    const [one, two] = await Promise.all([
      spawnServer({ DATABASE_URL }),
      spawnServer({ DATABASE_URL }),
    ]);
    const game = await newGame(one.url);
    const poll = call(`${game.replace(one.url, two.url)}?after=1&wait=30`);
    assert.equal(await Promise.race([poll, sleep(500, "waiting")]), "waiting");
    await post(`${game}/guess`, "letter=e");
    assert.equal((await read(poll)).state.pattern, "_E____");
    await Promise.all([one.stop(), two.stop()]);
  },

  async "behind PgBouncer, PostgreSQL still ends a statement that waits too long"() {
    const url = await newDatabase(cluster, "limited");
    const db = await openDatabase(await behindPgBouncer(url));
    const holder = new pg.Client(url);
    try {
      await holder.connect();
      await holder.query("BEGIN; LOCK TABLE games");
      const blocked = [1, 2, 3].map(() => db.read("SELECT id FROM games"));
      await Promise.all(blocked.map((read) => assert.rejects(read, /due to statement timeout/)));
      assert.deepEqual(await db.read("SHOW idle_in_transaction_session_timeout"), [
        { idle_in_transaction_session_timeout: "10s" },
      ]);
    } finally {
      await Promise.all([holder.end(), db.close()]);
    }
  },

  async "a pooler in transaction or statement mode is refused at the start, and left as it was"() {
    for (const mode of ["transaction", "statement"]) {
      const url = await behindPgBouncer(
        await newDatabase(cluster, `by_${mode}`),
        `pool_mode = ${mode}`,
      );
      await expectRefusal(url, /Use the pooler's session mode/);
      assert.deepEqual(await query(url, "SHOW statement_timeout"), [{ statement_timeout: "0" }]);
      assert.deepEqual(await query(url, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'"), []);
    }
  },
});
