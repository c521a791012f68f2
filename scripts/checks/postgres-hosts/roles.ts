import assert from "node:assert/strict";
import { blockOn } from "../../lib/manual";
import {
  applyFirstMigration,
  changed,
  expectRefusal,
  expectToServe,
  newDatabase,
  query,
} from "./database";

const SCHEMAS_IN_USE = `SELECT DISTINCT schemaname FROM pg_tables
                        WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`;

/** Runs the manual's SQL that makes the role, and gives the URL that logs in as it. */
async function makeRole(url: string, username: string): Promise<string> {
  const password = `password-of-${username}`;
  const sql = blockOn("postgresql.md", `CREATE ROLE ${username} `);
  await query(url, sql.replace(/PASSWORD '.*'/, `PASSWORD '${password}'`));
  return changed(url, { username, password });
}

export const roleChecks = (cluster: string) => ({
  async "in a schema of its own, the owner migrates, and a role with only grants serves"() {
    const url = await newDatabase(cluster, "with_roles");
    const owner = await makeRole(url, "parlor_owner");
    const server = await makeRole(url, "parlor_server");
    await expectRefusal(server, /must be created, .* once as the role that owns the schema/);

    // As the first release left it.
    await applyFirstMigration(owner);
    await expectRefusal(server, /must be migrated, .* once as the role that owns the schema/);
    assert.deepEqual(await query(owner, "SELECT version FROM parlor_migrations"), [{ version: 1 }]);

    await expectToServe(owner);
    await expectToServe(server);
    assert.deepEqual(await query(url, SCHEMAS_IN_USE), [{ schemaname: "parlor" }]);
  },

  async "a role with grants on the tables in public serves"() {
    const url = await newDatabase(cluster, "with_grants");
    await expectToServe(url);
    await query(
      url,
      `CREATE ROLE granted LOGIN PASSWORD 'of-granted';
       REVOKE CREATE ON SCHEMA public FROM PUBLIC;
       GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO granted`,
    );
    await expectToServe(changed(url, { username: "granted", password: "of-granted" }));
  },
});
