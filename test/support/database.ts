import { randomUUID } from "node:crypto";
import pg from "pg";
import { atTheEnd, cleanUp, newSqliteFile, scratchFolder } from "../../scripts/lib/cleanup";

/** Set by `npm run test:postgres`. Without it, every suite runs on a SQLite file. */
export const POSTGRES_URL = process.env.PARLOR_TEST_POSTGRES_URL;

afterAll(cleanUp);

export { atTheEnd, newSqliteFile, scratchFolder };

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
