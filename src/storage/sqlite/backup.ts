import { randomUUID } from "node:crypto";
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { schemaVersion } from "./connection";
import { createPrivateFile } from "./files";

/** Opens a Parlor database that a server may be writing to. */
export function openForReading(path: string): Database.Database {
  if (!existsSync(path)) throw new Error(`${path} does not exist`);
  const database = new Database(path, { readonly: true });
  try {
    if (schemaVersion(database) > 0) return database;
    throw new Error(`${path} is not a Parlor database`);
  } catch (error) {
    database.close();
    throw error;
  }
}

/** `target` appears only once it is whole, checked and on disk. */
export function backUp(source: string, target: string): void {
  if (existsSync(target)) throw new Error(`${target} exists already: choose a new name`);
  const partial = `${target}.${randomUUID()}.partial`;
  const database = openForReading(source);
  try {
    createPrivateFile(partial);
    // This reads one snapshot. SQLite's backup API would start over at each of the server's writes.
    database.prepare("VACUUM INTO ?").run(partial);
    check(partial);
    flush(partial, "r+");
    renameSync(partial, target);
    // The new name is an entry in the folder, which Windows can't open.
    if (process.platform !== "win32") flush(dirname(target), "r");
  } finally {
    database.close();
    rmSync(partial, { force: true });
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function check(path: string): void {
  const copy = openForReading(path);
  const verdict = copy.pragma("quick_check", { simple: true });
  copy.close();
  if (verdict !== "ok") throw new Error(`the copy is damaged: ${String(verdict)}`);
}
