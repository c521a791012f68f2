import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import type { Config } from "../config";
import { DAY_MS } from "../domain/calendar";
import { messageOf } from "../errors";
import type { Logger } from "../log";
import { startChores } from "../services/core/chores";
import { migrationsAfter } from "../storage/migrations";
import { isSqliteFile } from "../storage/open";
import { reading, removePartials } from "../storage/sqlite/backup";
import { schemaVersion } from "../storage/sqlite/connection";
import { timeInAName } from "../storage/sqlite/files";

const BACKUPS_KEPT = 7;
const LOOK_EVERY_MS = 10 * 60_000;
const BACKUP_NAME = /^(.*)-\d{8}T\d{6}\.\d{3}Z(-schema-\d+)?\.db$/;

/** A failure is logged, and never thrown. */
export interface DailyBackups {
  /** Backs up a database that this release is about to migrate. */
  beforeMigration(): Promise<void>;
  /** Keeps a backup from the last day in the folder, until it is stopped. */
  start(): void;
  stop(): Promise<void>;
}

function backUpInAProcess(source: string, target: string, signal: AbortSignal): Promise<void> {
  const program = require.resolve("../storage/sqlite/backup-process");
  const args = [...process.execArgv, program, source, target];
  return new Promise((done, fail) => {
    execFile(process.execPath, args, { signal, killSignal: "SIGKILL" }, (error, _, stderr) =>
      error
        ? fail(new Error(stderr.trim() || `it ended by ${error.signal ?? error.code}`))
        : done(),
    );
  });
}

export function dailyBackups({ backupDir, database }: Config, log: Logger): DailyBackups | null {
  if (backupDir === null) return null;
  if (!isSqliteFile(database)) {
    log.warn(
      "No backups are made: PARLOR_BACKUP_DIR is for a SQLite file. On PostgreSQL, use pg_dump",
    );
    return null;
  }
  const [folder, stem] = [resolve(backupDir), parse(database).name];
  const stopping = new AbortController();
  let stopLooking: (() => Promise<void>) | undefined;

  // The folder may hold other files, and another database's backups.
  const isOurs = (name: string) => BACKUP_NAME.exec(name)?.[1] === stem;
  const newestFirst = () => readdirSync(folder).filter(isOurs).sort().reverse();
  const isFromTheLastDay = (name: string) =>
    Math.abs(Date.now() - statSync(join(folder, name)).mtimeMs) < DAY_MS;

  /** Makes a backup whose name has this ending, unless there is one from the last day. */
  async function ensure(ending: string): Promise<void> {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const earlier = newestFirst();
    if (earlier.some((name) => name.endsWith(ending) && isFromTheLastDay(name))) return;
    removePartials(folder, isOurs);
    const target = join(folder, `${stem}-${timeInAName(Date.now())}${ending}`);
    await backUpInAProcess(database, target, stopping.signal);
    for (const name of earlier.slice(BACKUPS_KEPT - 1)) rmSync(join(folder, name), { force: true });
    log.info(`Backed the database up to ${target}`);
  }

  function report(error: unknown): void {
    if (stopping.signal.aborted) return;
    log.error(`The backup to ${folder} (PARLOR_BACKUP_DIR) failed: ${messageOf(error)}`);
  }

  async function backUpIfOutdated(): Promise<void> {
    if (!existsSync(database)) return;
    const version = reading(database, schemaVersion);
    if (migrationsAfter(version, "sqlite").length === 0) return;
    log.info("Backing the database up before it is upgraded");
    // Once a day is enough. Otherwise a start that keeps failing would push every older backup out.
    await ensure(`-schema-${version}.db`);
  }

  async function look(): Promise<boolean> {
    await ensure(".db").catch(report);
    return false;
  }

  return {
    beforeMigration: () => backUpIfOutdated().catch(report),
    start() {
      stopLooking = startChores([{ name: "back up", everyMs: LOOK_EVERY_MS, run: look }], log);
    },
    async stop() {
      stopping.abort();
      await stopLooking?.();
    },
  };
}
