import Database from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { DatabaseUnavailable, type Value } from "../driver";
import { migrationsAfter, type OnMigration } from "../migrations";
import { makePrivate, NO_FILES, pinFiles } from "./files";

const WAL_BYTES_KEPT = 16 * 1024 * 1024;

export interface Connection {
  readonly database: Database.Database;
  prepared(sql: string): Database.Statement<[readonly Value[]]>;
  run(sql: string): void;
  /** Whether the path has stopped naming the file that is open, or its log. */
  isDetached(): boolean;
  /** Closes a detached connection. Throws, and stays open, until its file holds every write. */
  closeDetached(): void;
}

export function connect(
  path: string,
  { mustExist, onMigration }: { mustExist: boolean; onMigration?: OnMigration },
): Connection {
  // No busy timeout: SQLite would wait by blocking the event loop.
  const database = new Database(path, { timeout: 0, fileMustExist: mustExist });
  let files = NO_FILES;
  try {
    // An empty file may be a backup that is still being copied into place.
    if (mustExist && schemaVersion(database) === 0) throw new Error(`${path} is empty`);
    configureAndMigrate(database, onMigration);
    // A read makes the log, if there is none yet.
    schemaVersion(database);
    if (!database.memory) {
      makePrivate(path);
      files = pinFiles(path);
    }
  } catch (error) {
    database.close();
    throw error;
  }

  const statements = new LRUCache<string, Database.Statement<[readonly Value[]]>>({
    max: 200,
    memoMethod: (sql) => database.prepare(withStablePlan(sql)),
  });
  return {
    database,
    prepared: (sql) => statements.memo(sql),
    run: (sql) => void statements.memo(sql).run([]),
    isDetached: () => !files.areInPlace(),
    closeDetached() {
      const isBlocked = database.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) !== 0;
      if (isBlocked) throw new DatabaseUnavailable("the database was moved, and is still in use");
      // Otherwise a replacement would share its log with any process that still has the old file.
      files.removeLog();
      database.close();
    },
  };
}

/** SQLite plans a statement anew at each run if its limit is a bare parameter, but not if it is a sum. */
function withStablePlan(sql: string): string {
  return sql.replace(/\b(LIMIT|OFFSET) \?/g, "$1 ? + 0");
}

export function schemaVersion(database: Database.Database): number {
  return Number(database.pragma("user_version", { simple: true }));
}

function configureAndMigrate(database: Database.Database, onMigration?: OnMigration): void {
  // This comes first, so that a newer release's file is refused before anything is written to it.
  const isCurrent = migrationsAfter(schemaVersion(database), "sqlite").length === 0;
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  // On macOS, a plain fsync leaves the write in the drive's cache.
  database.pragma("fullfsync = ON");
  database.pragma("foreign_keys = ON");
  // Otherwise an erased name would stay in the file until its place was used again.
  database.pragma("secure_delete = ON");
  database.pragma("temp_store = MEMORY");
  database.pragma(`journal_size_limit = ${WAL_BYTES_KEPT}`);
  if (isCurrent) return;

  const migrate = database.transaction(() => {
    // Read again under the lock: another process may have got here first.
    const from = schemaVersion(database);
    const scripts = migrationsAfter(from, "sqlite");
    for (const [index, script] of scripts.entries()) {
      if (from > 0) onMigration?.(index + 1, scripts.length);
      database.exec(script);
      database.pragma(`user_version = ${from + index + 1}`);
    }
  });
  // A migration may rebuild a table, and dropping the old one must not cascade.
  database.pragma("foreign_keys = OFF");
  migrate.immediate();
  database.pragma("foreign_keys = ON");
}
