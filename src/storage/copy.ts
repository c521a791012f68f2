import { createHash } from "node:crypto";
import type Database from "better-sqlite3";
import type { Pool, PoolClient } from "pg";
import { placeholders, type Value } from "./driver";
import { migrationsAfter } from "./migrations";
import { migrate } from "./postgres/migrate";
import { createBarePool, numberPlaceholders, withClient } from "./postgres/pool";
import { openForReading } from "./sqlite/backup";
import { schemaVersion } from "./sqlite/connection";

const ROWS_A_BATCH = 500;

interface TableShape {
  readonly name: string;
  readonly columns: string;
  /** Reads every row, in the same order on both databases. */
  readonly selectAll: string;
}

/** Copies one snapshot in one transaction, which commits only if every row reads back the same. */
export async function copyToPostgres(file: string, url: string): Promise<Map<string, number>> {
  const source = openForReading(file);
  let pool: Pool | undefined;
  try {
    source.exec("BEGIN");
    if (migrationsAfter(schemaVersion(source), "sqlite").length > 0) {
      throw new Error("it is from an older release: run parlor serve on it once first");
    }
    await migrate(url);
    pool = await createBarePool(url);
    return await withClient(pool, (target) => copyTables(source, target));
  } finally {
    source.close();
    await pool?.end();
  }
}

async function copyTables(
  source: Database.Database,
  target: PoolClient,
): Promise<Map<string, number>> {
  const tables = tablesOf(source);
  await target.query("BEGIN");
  for (const { name } of tables) {
    await target.query(`LOCK TABLE ${name} IN EXCLUSIVE MODE`);
    const { rowCount } = await target.query(`SELECT 1 FROM ${name} LIMIT 1`);
    if (rowCount) throw new Error(`the PostgreSQL database is not empty: it has ${name}`);
  }

  const counts = new Map<string, number>();
  for (const table of tables) {
    const { count, checksum } = await copyRows(source, target, table);
    if (checksum !== (await checksumOf(target, table)))
      throw new Error(`${table.name} differs after copying`);
    counts.set(table.name, count);
  }
  await target.query("COMMIT");
  await target.query("ANALYZE");
  return counts;
}

/** Each table comes after those that it refers to. */
export function tablesOf(source: Database.Database): TableShape[] {
  const names = (sql: string, ...params: string[]) =>
    source
      .prepare<string[], string>(sql)
      .pluck()
      .all(...params);
  const ordered = new Set<string>();
  function place(name: string): void {
    names(`SELECT "table" FROM pragma_foreign_key_list(?)`, name).forEach(place);
    ordered.add(name);
  }
  names("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'").forEach(
    place,
  );
  return [...ordered].map((name) => {
    const columns = names("SELECT name FROM pragma_table_info(?) ORDER BY cid", name).join(", ");
    const key = names("SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk", name).join(
      ", ",
    );
    return { name, columns, selectAll: `SELECT ${columns} FROM ${name} ORDER BY ${key}` };
  });
}

async function copyRows(source: Database.Database, target: PoolClient, table: TableShape) {
  const hash = createHash("sha256");
  let count = 0;
  let batch: Value[][] = [];
  async function flush(): Promise<void> {
    const values = batch.map((row) => `(${placeholders(row.length)})`).join(", ");
    const sql = numberPlaceholders(`INSERT INTO ${table.name} (${table.columns}) VALUES ${values}`);
    if (batch.length > 0) await target.query(sql, batch.flat());
    batch = [];
  }

  for (const row of source.prepare<[], Value[]>(table.selectAll).raw().iterate()) {
    hash.update(JSON.stringify(row));
    count++;
    if (batch.push(row) === ROWS_A_BATCH) await flush();
  }
  await flush();
  return { count, checksum: hash.digest("hex") };
}

async function checksumOf(target: PoolClient, table: TableShape): Promise<string> {
  const hash = createHash("sha256");
  await target.query(`DECLARE copied CURSOR FOR ${table.selectAll}`);
  for (;;) {
    const { rows } = await target.query({
      text: `FETCH ${ROWS_A_BATCH} FROM copied`,
      rowMode: "array",
    });
    for (const row of rows) hash.update(JSON.stringify(row));
    if (rows.length < ROWS_A_BATCH) break;
  }
  await target.query("CLOSE copied");
  return hash.digest("hex");
}
