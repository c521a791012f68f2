import { resolve } from "node:path";
import { type Flags, readConfig, withoutPassword } from "../config";
import { explaining } from "../errors";
import { copyToPostgres } from "../storage/copy";
import { isPostgresUrl, isSqliteFile } from "../storage/open";
import { backUp } from "../storage/sqlite/backup";
import { restoreBackup } from "../storage/sqlite/restore";
import { print } from "./output";
import { checkVolume } from "./volume";

export async function backup(file: string, flags: Flags): Promise<void> {
  const { database } = readConfig(process.env, flags);
  if (isPostgresUrl(database))
    throw new Error("backup is for SQLite. Back PostgreSQL up with pg_dump.");
  await explaining(`Can't back ${database} up to ${file}`, () => backUp(database, file));
  console.log(`Backed ${database} up to ${file}.`);
}

export async function restore(file: string, options: Flags & { json?: boolean }): Promise<void> {
  const config = readConfig(process.env, options);
  const { database } = config;
  if (!isSqliteFile(database)) {
    throw new Error("restore is for a SQLite file. Restore PostgreSQL with pg_restore.");
  }
  await checkVolume(config);
  const setAside = await explaining(`Can't restore ${file} to ${database}`, () =>
    restoreBackup(file, database, (step) => console.error(`${step}...`)),
  );
  const path = resolve(database);
  const kept = setAside
    ? `The old database is kept as ${setAside}`
    : "There was no database there.";
  print(options, { database: path, setAside }, `Restored ${file} to ${path}`, kept);
}

export async function copy(from: string, to: string): Promise<void> {
  if (isPostgresUrl(from) || !isPostgresUrl(to)) {
    throw new Error("copy takes a SQLite file, and then a postgres:// URL.");
  }
  const counts = await explaining(`Can't copy ${from} to ${withoutPassword(to)}`, () =>
    copyToPostgres(from, to),
  );
  for (const [table, rows] of counts) console.log(`${table}: ${rows}`);
  console.log("Every row was copied, read back and found equal.");
}
