import { nextTick } from "node:process";
import { type Driver, readByKeys } from "./driver";

interface Gathering<Row> {
  readonly keys: Set<string>;
  readonly rows: Promise<Map<string, Row>>;
}

/**
 * Finds a row by its key, where `sql` ends in `IN`. Keys that are asked for at the same moment share
 * one query, and those who ask for one key share its row. The query is sent after all have asked, so
 * nobody gets a row that is older than their request.
 */
export function createLookup<Row>(sql: string, keyOf: (row: Row) => string) {
  const gatherings = new WeakMap<Driver, Gathering<Row>>();

  async function readSoon(db: Driver, keys: Set<string>): Promise<Map<string, Row>> {
    await new Promise((resolve) => nextTick(resolve));
    gatherings.delete(db);
    const rows = await readByKeys<Row>(db, { sql, params: [] }, [...keys]);
    return new Map(rows.map((row) => [keyOf(row), row]));
  }

  return (db: Driver, key: string): Promise<Readonly<Row> | undefined> => {
    let gathering = gatherings.get(db);
    if (!gathering) {
      const keys = new Set<string>();
      gatherings.set(db, (gathering = { keys, rows: readSoon(db, keys) }));
    }
    gathering.keys.add(key);
    return gathering.rows.then((rows) => rows.get(key));
  };
}
