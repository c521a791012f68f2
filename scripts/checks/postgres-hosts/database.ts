import assert from "node:assert/strict";
import pg from "pg";
import { migrationsAfter } from "../../../src/storage/migrations";
import { PARLOR, spawnServer } from "../../lib/parlor";
import { launch } from "../../lib/programs";
import { expectToPlay } from "../../lib/requests";

export const changed = (url: string, parts: Partial<URL>) =>
  Object.assign(new URL(url), parts).href;

export async function query(url: string, sql: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

export async function newDatabase(cluster: string, name: string): Promise<string> {
  await query(cluster, `CREATE DATABASE ${name}`);
  return changed(cluster, { pathname: name });
}

export async function expectToServe(DATABASE_URL: string): Promise<void> {
  const server = await spawnServer({ DATABASE_URL });
  await expectToPlay(server.url);
  await server.stop();
}

/** The start fails with a line that matches, and never shows the password. */
export async function expectRefusal(url: string, reason: RegExp): Promise<void> {
  const server = launch(
    [...PARLOR, "serve"],
    { PORT: "0", DATABASE_URL: url },
    { timeout: 60_000 },
  );
  const { code, stdout, stderr } = await server.ended;
  assert.equal(code, 1, stdout);
  assert.match(stderr, /^parlor: Can't open .* \(DATABASE_URL\): /m);
  assert.match(stderr, reason);
  assert.ok(!stderr.includes(new URL(url).password), stderr);
}

/** Leaves a database that has an upgrade due. */
export async function applyFirstMigration(url: string): Promise<void> {
  await query(
    url,
    `${migrationsAfter(0, "postgres")[0]}
     CREATE TABLE parlor_migrations (version INTEGER PRIMARY KEY);
     INSERT INTO parlor_migrations VALUES (1)`,
  );
}
