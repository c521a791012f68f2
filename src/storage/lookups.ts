import { nextTick } from "node:process";
import { type Driver, readByKeys } from "./driver";

interface Batch<Row> {
  readonly keys: Set<string>;
  readonly rows: Promise<Map<string, Row>>;
}

/**
 * Finds a row by its key, where `sql` ends in `IN`. Keys that are asked for at the same moment share
 * one query, and those who ask for one key share its row. The query is sent after all have asked, so
 * nobody gets a row that is older than their request.
 */
export function createLookup<Row>(sql: string, keyOf: (row: Row) => string) {
  const batches = new WeakMap<Driver, Batch<Row>>();

  async function readSoon(db: Driver, keys: Set<string>): Promise<Map<string, Row>> {
    await new Promise((resolve) => nextTick(resolve));
    batches.delete(db);
    const rows = await readByKeys<Row>(db, { sql, params: [] }, [...keys]);
    return new Map(rows.map((row) => [keyOf(row), row]));
  }

  return (db: Driver, key: string): Promise<Readonly<Row> | undefined> => {
    let batch = batches.get(db);
    if (!batch) {
      const keys = new Set<string>();
      batches.set(db, (batch = { keys, rows: readSoon(db, keys) }));
    }
    batch.keys.add(key);
    return batch.rows.then((rows) => rows.get(key));
  };
}
