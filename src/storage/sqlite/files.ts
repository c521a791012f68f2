import { chmodSync, closeSync, fsyncSync, openSync, realpathSync, rmSync, statSync } from "node:fs";

/** The files that a connection has open. SQLite keeps writing to them after they are moved or deleted. */
export interface OpenFiles {
  areInPlace(): boolean;
  /** Deletes the log and its index, unless other files now have their names. */
  removeLog(): void;
}

export const NO_FILES: OpenFiles = { areInPlace: () => true, removeLog: () => undefined };

function pin(path: string) {
  const inodeNow = () => statSync(path, { throwIfNoEntry: false })?.ino;
  const inode = inodeNow();
  return { path, isInPlace: () => inodeNow() === inode };
}

export function pinFiles(path: string): OpenFiles {
  const database = pin(path);
  // SQLite keeps these beside the file that a symbolic link points to.
  const log = pin(`${realpathSync(path)}-wal`);
  const index = pin(`${realpathSync(path)}-shm`);
  return {
    areInPlace: () => database.isInPlace() && log.isInPlace(),
    removeLog() {
      for (const file of [index, log]) if (file.isInPlace()) rmSync(file.path, { force: true });
    },
  };
}

const OWNER_ONLY = 0o600;

/** Throws if the file exists. SQLite gives the log and its index the mode of their database. */
export function createPrivateFile(path: string): void {
  closeSync(openSync(path, "wx", OWNER_ONLY));
}

export function isOpenToOthers(path: string): boolean {
  // Windows reports a made-up mode. There, a file takes its folder's permissions.
  if (process.platform === "win32") return false;
  return ((statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & 0o077) !== 0;
}

/** Stops other users from reading or writing a database, its log and its index. */
export function makePrivate(path: string): void {
  const files = ["", "-wal", "-shm"].map((ending) => realpathSync(path) + ending);
  for (const file of files.filter(isOpenToOthers)) {
    try {
      chmodSync(file, OWNER_ONLY);
    } catch {
      // The file is another user's, or its disk has no modes. `parlor serve` warns of it.
    }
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

export function flushFile(path: string): void {
  flush(path, "r+");
}

/** Makes the names in a folder durable. Windows can't open a folder. */
export function flushFolder(path: string): void {
  if (process.platform !== "win32") flush(path, "r");
}

/** Such as 20261230T101500.000Z, which sorts by age and which every file system allows. */
export function timeInAName(time: number): string {
  return new Date(time).toISOString().replace(/[-:]/g, "");
}
