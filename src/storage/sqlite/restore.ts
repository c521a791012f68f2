import {
  appendFileSync,
  chownSync,
  existsSync,
  linkSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, resolve } from "node:path";
import Database from "better-sqlite3";
import { messageOf } from "../../errors";
import { codeOf } from "../driver";
import { migrationsAfter } from "../migrations";
import { checkForDamage, copyInto, reading, removePartials } from "./backup";
import { schemaVersion } from "./connection";
import { flushFolder, timeInAName } from "./files";
import { isBusy } from "./busy";

const DAMAGED = /^SQLITE_(NOTADB|CORRUPT)/;

/**
 * Puts a backup in the database's place, and gives the name under which the old one is kept.
 * One rename makes the change, so wherever this stops, the path holds one of the two, whole.
 */
export function restoreBackup(backup: string, database: string, onStep: (step: string) => void) {
  const path = existsSync(database) ? realpathSync(database) : resolve(database);
  const folder = dirname(path);
  if (!existsSync(folder)) throw new Error(`the folder ${folder} does not exist`);
  // This refuses a newer release's backup.
  migrationsAfter(reading(backup, schemaVersion), "sqlite");
  if (realpathSync(backup) === path) throw new Error("that is the database itself");

  const aside = `${path}.before-restore-${timeInAName(Date.now())}`;
  const lock = lockOut(path);
  try {
    removePartials(folder, (name) => name === basename(path));
    onStep("Checking the backup");
    checkForDamage(backup);
    onStep("Copying it");
    copyInto(backup, path, (copy) => {
      giveToOwnerOf(existsSync(path) ? path : folder, copy);
      // Closing moves what is in a leftover log into the old file.
      lock?.close();
      setAside(path, aside);
    });
  } finally {
    lock?.close();
  }
  return existsSync(aside) ? aside : null;
}

/** Keeps every other program out until it is closed. SQLite allows that only if none has the file open. */
function lockOut(path: string): Database.Database | null {
  if (!existsSync(path)) return null;
  const database = new Database(path, { timeout: 0, fileMustExist: true });
  try {
    database.pragma("locking_mode = EXCLUSIVE");
    database.exec("BEGIN EXCLUSIVE; COMMIT");
    return database;
  } catch (error) {
    database.close();
    if (DAMAGED.test(codeOf(error))) return lockOutDamaged(path);
    if (!isBusy(error)) throw error;
    throw new Error(
      "the database is in use by a running server or another program. Stop it first",
      { cause: error },
    );
  }
}

/**
 * Where there is a log, as there always is beside a server, SQLite asks for the lock before it meets
 * the damage. But it overlooks an empty log. One byte makes it look, and is too short to be read as a write.
 */
function lockOutDamaged(path: string): Database.Database | null {
  if (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size !== 0) return null;
  appendFileSync(`${path}-wal`, "\0");
  return lockOut(path);
}

/** Otherwise a restore by root would leave a file that the server's user can't open. */
function giveToOwnerOf(model: string, file: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(model);
  chownSync(file, uid, gid);
}

/** The database keeps its name for now. Its log must not, or SQLite would replay it into the backup. */
function setAside(path: string, aside: string): void {
  try {
    for (const ending of ["", "-wal"]) {
      if (existsSync(path + ending)) linkSync(path + ending, aside + ending);
    }
  } catch (error) {
    const advice = "Move it and any -wal file away yourself, and restore again";
    throw new Error(`the old file can't be set aside (${messageOf(error)}). ${advice}`, {
      cause: error,
    });
  }
  flushFolder(dirname(path));
  for (const ending of ["-wal", "-shm", "-journal"]) rmSync(path + ending, { force: true });
  flushFolder(dirname(path));
}
