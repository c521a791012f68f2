import { realpathSync, rmSync, statSync } from "node:fs";

/** The files that a connection has open. SQLite itself writes on when they are moved or deleted. */
export interface OpenFiles {
  areInPlace(): boolean;
  /** Deletes the log and its index, unless their names have gone to other files. */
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
