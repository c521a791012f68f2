import { openDatabase } from "../../../src/storage/open";
import { atTheEnd, newDatabase, POSTGRES_URL } from "../../support/database";

export const onSqlite = POSTGRES_URL ? describe.skip : describe;
export const onPostgres = POSTGRES_URL ? describe : describe.skip;

/** A driver that is closed when the test file ends, with its `location`. */
export async function openDriver(given?) {
  const location = given ?? (await newDatabase());
  const db = await openDatabase(location);
  let closing;
  const close = () => (closing ??= db.close());
  atTheEnd(close);
  return { ...db, location, close };
}

export async function countRows(db, from, ...params) {
  return (await db.read(`SELECT count(*) AS n FROM ${from}`, params))[0].n;
}
