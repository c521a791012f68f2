import { statSync } from "node:fs";
import Database from "better-sqlite3";
import { LRUCache } from "lru-cache";
import type { Value } from "../driver";
import { migrationsAfter } from "../migrations";

const WAL_BYTES_KEPT = 16 * 1024 * 1024;

export interface Connection {
  readonly database: Database.Database;
  prepared(sql: string): Database.Statement<[readonly Value[]]>;
  run(sql: string): void;
  /** Whether the path has stopped naming the file that is open. SQLite itself would write on. */
  isDetached(): boolean;
}

export function connect(path: string, { mustExist }: { mustExist: boolean }): Connection {
  // No busy timeout: SQLite would wait by blocking the event loop.
  const database = new Database(path, { timeout: 0, fileMustExist: mustExist });
  try {
    configureAndMigrate(database);
  } catch (error) {
    database.close();
    throw error;
  }

  const statements = new LRUCache<string, Database.Statement<[readonly Value[]]>>({
    max: 200,
    memoMethod: (sql) => database.prepare(sql),
  });
  const inodeNow = () => (database.memory ? 0 : statSync(path, { throwIfNoEntry: false })?.ino);
  const inode = inodeNow();
  return {
    database,
    prepared: (sql) => statements.memo(sql),
    run: (sql) => void statements.memo(sql).run([]),
    isDetached: () => inodeNow() !== inode,
  };
}

export function schemaVersion(database: Database.Database): number {
  return Number(database.pragma("user_version", { simple: true }));
}

function configureAndMigrate(database: Database.Database): void {
  // This comes first, so that a newer release's file is refused before anything is written to it.
  const isCurrent = migrationsAfter(schemaVersion(database), "sqlite").length === 0;
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  database.pragma("temp_store = MEMORY");
  database.pragma(`journal_size_limit = ${WAL_BYTES_KEPT}`);
  if (isCurrent) return;

  const migrate = database.transaction(() => {
    // Read again under the lock: another process may have got here first.
    let version = schemaVersion(database);
    for (const script of migrationsAfter(version, "sqlite")) {
      database.exec(script);
      database.pragma(`user_version = ${++version}`);
    }
  });
  migrate.immediate();
}
