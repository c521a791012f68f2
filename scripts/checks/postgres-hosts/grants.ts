import assert from "node:assert/strict";
import { migrationsAfter } from "../../../src/storage/migrations";
import { namesMadeBy } from "../../../src/storage/postgres/grants";
import {
  applyFirstMigration,
  changed,
  expectRefusal,
  expectToServe,
  newDatabase,
  query,
} from "./database";

const ROLES = ["anon", "authenticated"];

/** A database whose `public` is set up as Supabase's is, with another program's objects in it. */
async function sharedDatabase(cluster: string, name: string): Promise<string> {
  const url = await newDatabase(cluster, name);
  for (const role of ROLES) {
    const known = await query(url, `SELECT 1 FROM pg_roles WHERE rolname = '${role}'`);
    if (known.length === 0) await query(url, `CREATE ROLE ${role} LOGIN PASSWORD 'of-${role}'`);
  }
  await query(
    url,
    `ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO PUBLIC, anon, authenticated;
     ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON SEQUENCES TO anon, authenticated;
     CREATE TABLE guestbook (id SERIAL, note TEXT);
     CREATE FUNCTION greet() RETURNS TEXT LANGUAGE sql AS 'SELECT ''hello'''`,
  );
  return url;
}

async function expectOnlyParlorClosed(url: string): Promise<void> {
  for (const username of ROLES) {
    const stranger = changed(url, { username, password: `of-${username}` });
    const reachable = `SELECT relname FROM pg_class
      WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'v', 'S')
        AND (has_table_privilege(oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER')
             OR has_any_column_privilege(oid, 'SELECT, INSERT, UPDATE'))
      ORDER BY relname`;
    assert.deepEqual(await query(stranger, reachable), [
      { relname: "guestbook" },
      { relname: "guestbook_id_seq" },
    ]);
    await assert.rejects(query(stranger, "SELECT name FROM players"), /permission denied/);
    await query(stranger, "INSERT INTO guestbook (note) VALUES (greet())");
  }
}

export const grantChecks = (cluster: string) => ({
  async "a host's default grants reach none of a new database's tables"() {
    const url = await sharedDatabase(cluster, "shared_new");
    await expectToServe(url);
    await expectOnlyParlorClosed(url);

    const made = `SELECT relname AS name FROM pg_class
                  WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'v', 'm')
                  UNION SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace`;
    const names = ((await query(url, made)) as { name: string }[]).map(({ name }) => name);
    const expected = namesMadeBy(migrationsAfter(0, "postgres"));
    assert.deepEqual(names.sort(), [...expected, "parlor_migrations", "guestbook", "greet"].sort());
  },

  async "an upgrade closes the tables that were open, and those that it makes"() {
    const url = await sharedDatabase(cluster, "shared_old");
    await applyFirstMigration(url);
    await expectToServe(url);
    await expectOnlyParlorClosed(url);
  },

  async "with no migration due, the owner closes what is open, and another role waits for that"() {
    const url = await sharedDatabase(cluster, "shared_current");
    await expectToServe(url);
    await query(
      url,
      `CREATE ROLE serving LOGIN PASSWORD 'of-serving';
       GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO serving;
       GRANT ALL ON tokens TO anon WITH GRANT OPTION;
       GRANT SELECT (name) ON players TO authenticated;
       ALTER TABLE daily_puzzles ADD COLUMN number SERIAL`,
    );
    const serving = changed(url, { username: "serving", password: "of-serving" });
    await expectRefusal(serving, /Start Parlor once as the role that owns the schema/);
    await expectToServe(url);
    await expectOnlyParlorClosed(url);
    await expectToServe(serving);
  },
});
