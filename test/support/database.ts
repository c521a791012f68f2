import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

/** Set by `npm run test:postgres`. Without it, every suite runs on a SQLite file. */
export const POSTGRES_URL = process.env.PARLOR_TEST_POSTGRES_URL;

const cleanups = [];

/** Runs once the test file is done, latest first. */
export function atTheEnd(cleanup) {
  cleanups.push(cleanup);
}

afterAll(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlor-test-"));
  atTheEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function newSqliteFile() {
  return join(scratchFolder(), "parlor.db");
}

async function administer(sql) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** The location of an empty database of the kind under test. */
export async function newDatabase() {
  if (!POSTGRES_URL) return newSqliteFile();
  const name = `parlor_${randomUUID().replaceAll("-", "")}`;
  await administer(`CREATE DATABASE ${name}`);
  atTheEnd(() => administer(`DROP DATABASE ${name} WITH (FORCE)`));
  return Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
}
