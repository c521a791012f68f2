import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const cleanups: (() => unknown)[] = [];

/** Runs once the script or the test file is done, latest first. */
export function atTheEnd(cleanup: () => unknown): void {
  cleanups.push(cleanup);
}

/** One that fails is thrown, but only after the others have run. */
export async function cleanUp(): Promise<void> {
  const latest = cleanups.pop();
  if (!latest) return;
  try {
    await latest();
  } finally {
    await cleanUp();
  }
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  atTheEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function newSqliteFile(): string {
  return join(scratchFolder(), "parlor.db");
}
