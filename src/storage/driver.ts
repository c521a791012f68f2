import type { Guard } from "./guards";

export type Value = string | number | Buffer | null;

/** SQL that both databases understand, with `?` for each parameter. */
export interface Statement {
  readonly sql: string;
  readonly params: readonly Value[];
  /** The write fails, with this name, if the statement changes or selects no row, or breaks a key. */
  readonly guard?: Guard;
}

/** Tells whoever waits on a topic that it has reached a version. */
export interface Notice {
  readonly topic: string;
  readonly version: number;
}

/** Gets another process's notice, or null when anything may have changed. */
export type WakeUp = (notice: Notice | null) => void;

export interface Driver {
  read<Row>(sql: string, params?: readonly Value[]): Promise<Row[]>;
  /**
   * Stores all of the statements or none. It resolves with null once they are durable, or with the
   * guard that failed. Other processes hear of the `notices`.
   *
   * A small, frequent write should say what it is `about`: the ids of the games and players whose
   * rows it changes. PostgreSQL can then store it in one transaction with others.
   */
  commit(
    statements: readonly Statement[],
    notices?: readonly Notice[],
    about?: readonly string[],
  ): Promise<Guard | null>;
  /** Wipes what has been deleted from any log that the driver keeps. */
  scrub(): Promise<void>;
  /** How much more it can store, where that can be known. */
  freeBytes?(): Promise<number>;
  onWakeUp(wakeUp: WakeUp): void;
  close(): Promise<void>;
}

/** The database can't answer now, and may later: it is locked, full or gone. */
export class DatabaseUnavailable extends Error {
  override name = "DatabaseUnavailable";
}

/** Under jest a driver's errors fail `instanceof`, so they are told apart by code. */
export function codeOf(error: unknown): string {
  const code = typeof error === "object" && error !== null && "code" in error ? error.code : "";
  return typeof code === "string" ? code : "";
}

export function placeholders(count: number, each = "?"): string {
  return Array<string>(count).fill(each).join(", ");
}

const KEYS_A_QUERY = 100;
const SHORTER_LISTS = [1, 10, 30];

/**
 * Reads the rows of any number of keys, where `sql` ends in `IN` and `tail` follows the list. Each
 * list is padded to one of a few lengths, since a database keeps each shape of statement prepared.
 */
export async function readByKeys<Row>(
  db: Driver,
  { sql, params, tail = "" }: Statement & { readonly tail?: string },
  keys: readonly Value[],
): Promise<Row[]> {
  const length = SHORTER_LISTS.find((short) => keys.length <= short) ?? KEYS_A_QUERY;
  const padded = `${sql} (${placeholders(length)}) ${tail}`;
  const rows: Row[] = [];
  for (let start = 0; start < keys.length; start += length) {
    const some = Array.from({ length }, (_, at) => keys[start + at] ?? null);
    rows.push(...(await db.read<Row>(padded, [...params, ...some])));
  }
  return rows;
}

const ROWS_A_STATEMENT = 100;

/** Inserts any number of rows in two shapes of statement, where `sql` ends in `VALUES`. */
export function insertRows(sql: string, rows: readonly (readonly Value[])[]): Statement[] {
  const one = `(${placeholders(rows[0]?.length ?? 0)})`;
  const many = `${sql} ${placeholders(ROWS_A_STATEMENT, one)}`;
  const statements: Statement[] = [];
  let from = 0;
  for (; from + ROWS_A_STATEMENT <= rows.length; from += ROWS_A_STATEMENT) {
    statements.push({ sql: many, params: rows.slice(from, from + ROWS_A_STATEMENT).flat() });
  }
  return [...statements, ...rows.slice(from).map((params) => ({ sql: `${sql} ${one}`, params }))];
}

const ROWS_A_DELETE = 500;

/** Deletes one small batch of rows, and says whether there may be more. */
export async function deleteSome(
  db: Driver,
  table: string,
  key: string,
  where: string,
  params: Statement["params"],
): Promise<boolean> {
  const some = `SELECT ${key} FROM ${table} WHERE ${where} LIMIT ${ROWS_A_DELETE}`;
  const sql = `DELETE FROM ${table} WHERE (${key}) IN (${some})`;
  return (await db.commit([{ sql, params, guard: "row" }])) === null;
}
