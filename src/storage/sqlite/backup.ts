import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { schemaVersion } from "./connection";
import { createPrivateFile, flushFile, flushFolder } from "./files";

const HAS_PARLORS_TABLES =
  "SELECT count(*) = 2 FROM sqlite_schema WHERE name IN ('games', 'seats')";
const PARTIAL = /^(.*)\.[\da-f-]{36}\.partial(-journal)?$/;

/** Opens a Parlor database that a server may be writing to. */
export function openForReading(path: string): Database.Database {
  if (!existsSync(path)) throw new Error(`${path} does not exist`);
  const database = new Database(path, { readonly: true });
  try {
    if (schemaVersion(database) > 0 && database.prepare(HAS_PARLORS_TABLES).pluck().get()) {
      return database;
    }
    throw new Error(`${path} is not a Parlor database`);
  } catch (error) {
    database.close();
    throw error;
  }
}

export function reading<Result>(path: string, read: (database: Database.Database) => Result) {
  const database = openForReading(path);
  try {
    return read(database);
  } finally {
    database.close();
  }
}

/** `target` appears only once it is whole, checked and on disk. */
export function backUp(source: string, target: string): void {
  if (existsSync(target)) throw new Error(`${target} exists already: choose a new name`);
  copyInto(source, target);
}

/** The same, in place of any file at `target`. `beforeItAppears` gets the finished copy's path. */
export function copyInto(source: string, target: string, beforeItAppears?: (copy: string) => void) {
  const partial = `${target}.${randomUUID()}.partial`;
  try {
    reading(source, (database) => {
      createPrivateFile(partial);
      // This reads one snapshot. SQLite's backup API would start over at each of the server's writes.
      database.prepare("VACUUM INTO ?").run(partial);
    });
    checkForDamage(partial, "the copy");
    flushFile(partial);
    beforeItAppears?.(partial);
    renameSync(partial, target);
    flushFolder(dirname(target));
  } finally {
    rmSync(partial, { force: true });
  }
}

export function checkForDamage(path: string, name = path): void {
  const verdict = reading(path, (database) => database.pragma("quick_check", { simple: true }));
  if (verdict !== "ok") throw new Error(`${name} is damaged: ${String(verdict)}`);
}

/** Deletes what a killed process left of its copies, for the targets whose names are chosen. */
export function removePartials(folder: string, isChosen: (name: string) => boolean): void {
  for (const name of readdirSync(folder)) {
    const target = PARTIAL.exec(name)?.[1];
    if (target && isChosen(target)) rmSync(join(folder, name), { force: true });
  }
}
