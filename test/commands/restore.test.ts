import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { backUp, reading } from "../../src/storage/sqlite/backup";
import { restoreBackup } from "../../src/storage/sqlite/restore";
import { releasedFile } from "../storage/support/fixtures";
import { launch, PARLOR, runParlor, spawnServer } from "../support/command-line";
import { newSqliteFile } from "../support/database";
import { clientOf, startParlor } from "../support/parlor";

const namesIn = (file) =>
  reading(file, (database) =>
    database.prepare("SELECT name FROM players ORDER BY id").pluck().all(),
  );
const restore = (file, database) => restoreBackup(file, database, () => undefined);
const beside = (database) => readdirSync(dirname(database)).sort();

let backup, crashed;

beforeAll(async () => {
  const DATABASE_URL = newSqliteFile();
  const api = await startParlor({ database: DATABASE_URL });
  await api.newPlayer("Ann");
  backup = newSqliteFile();
  backUp(DATABASE_URL, backup);
  // What a crash leaves: Ben is only in the log.
  await api.parlor.db.scrub();
  const before = readFileSync(DATABASE_URL);
  await api.newPlayer("Ben");
  crashed = { "": before, "-wal": readFileSync(`${DATABASE_URL}-wal`) };
  await api.stop();
});

function crashedDatabase() {
  const database = newSqliteFile();
  for (const [ending, bytes] of Object.entries(crashed)) writeFileSync(database + ending, bytes);
  return database;
}

test("a leftover -wal stays out of the restored database, and the old one is kept whole", async () => {
  const database = crashedDatabase();
  const { code, stdout } = await runParlor(["restore", backup, "--database", database, "--json"]);
  expect(code).toBe(0);
  expect(namesIn(database)).toEqual(["Ann"]);
  expect(namesIn(JSON.parse(stdout).setAside)).toEqual(["Ann", "Ben"]);
  expect(statSync(database).mode & 0o777).toBe(0o600);
});

test("it makes a database where there is only a -wal", () => {
  const database = crashedDatabase();
  rmSync(database);
  expect(restore(backup, database)).toBeNull();
  expect(namesIn(database)).toEqual(["Ann"]);
});

test("it replaces a file that is no longer a database", () => {
  const database = newSqliteFile();
  writeFileSync(database, "damaged ".repeat(1000));
  expect(readFileSync(restore(backup, database), "utf8")).toMatch(/^damaged /);
  expect(namesIn(database)).toEqual(["Ann"]);
});

test("it refuses while a server has the database open, even an idle one", async () => {
  const database = crashedDatabase();
  const server = await spawnServer({ DATABASE_URL: database });
  expect(() => restore(backup, database)).toThrow("in use by a running server");
  await clientOf(server.url).newPlayer("Cy");
  await server.stop();
  expect(beside(database)).toEqual(["parlor.db"]);
  expect(namesIn(database)).toEqual(["Ann", "Ben", "Cy"]);
});

test("it also refuses if the served file's header is damaged and its log is empty", async () => {
  const database = crashedDatabase();
  const server = await spawnServer({ DATABASE_URL: database });
  const other = new Database(database);
  other.pragma("wal_checkpoint(TRUNCATE)");
  other.close();
  writeFileSync(database, Buffer.alloc(100), { flag: "r+" });
  expect(() => restore(backup, database)).toThrow("in use by a running server");
  await server.stop("SIGKILL");
  restore(backup, database);
  expect(namesIn(database)).toEqual(["Ann"]);
});

const runSql = (sql) => (file) => new Database(file).exec(sql).close();

function spoilAPage(file) {
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.fill(0xff, bytes.length - 4096));
}

test.each([
  ["missing", (file) => rmSync(file), "does not exist"],
  ["empty", (file) => truncateSync(file), "not a Parlor database"],
  ["text", (file) => writeFileSync(file, "words ".repeat(100)), "not a database"],
  ["cut short", (file) => truncateSync(file, statSync(file).size / 2), "malformed"],
  ["damaged", spoilAPage, /damaged|malformed/],
  ["another program's", runSql("DROP TABLE seats"), "not a Parlor database"],
  ["a newer release's", runSql("PRAGMA user_version = 999"), "newer release"],
])("a backup that is %s is refused, and nothing changes", (_, spoil, cause) => {
  const [file, database] = [newSqliteFile(), crashedDatabase()];
  copyFileSync(backup, file);
  spoil(file);
  expect(() => restore(file, database)).toThrow(cause);
  expect(beside(database).join()).not.toMatch(/partial|before-restore/);
  expect(namesIn(database)).toEqual(["Ann", "Ben"]);
});

test("an earlier release's backup is restored, and the next start upgrades it", async () => {
  const [file, database] = [releasedFile("1958a85"), crashedDatabase()];
  restore(file, database);
  await (await startParlor({ database })).stop();
  expect(namesIn(database)).toEqual(namesIn(file));
});

/** Kills the command before each of its steps in turn, until it gets through. */
async function killAtEachStep(prepare, check) {
  const [node, ...rest] = PARLOR;
  const command = [node, "--require", join(__dirname, "kill-at-step.cjs"), ...rest];
  for (let step = 1; ; step++) {
    const words = prepare();
    const { code } = await launch([...command, ...words], { KILL_AT_STEP: step }).ended;
    check(words);
    if (code !== null) return expect([code, step > 3]).toEqual([0, true]);
  }
}

test("killed at any step, a restore leaves the old database or the new, and can be run again", async () => {
  const seen = new Set();
  await killAtEachStep(
    () => ["restore", backup, "--database", crashedDatabase()],
    ([, , , database]) => {
      seen.add(namesIn(database).join());
      restore(backup, database);
      const kept = beside(database).filter((name) => /before-restore.*Z$/.test(name));
      expect(namesIn(join(dirname(database), kept[0]))).toEqual(["Ann", "Ben"]);
      expect(beside(database).join()).not.toContain("partial");
      expect(namesIn(database)).toEqual(["Ann"]);
    },
  );
  expect([...seen]).toEqual(["Ann,Ben", "Ann"]);
}, 180_000);

test("killed at any step, a backup is whole or absent", async () => {
  await killAtEachStep(
    () => ["backup", newSqliteFile(), "--database", crashedDatabase()],
    ([, file, , database]) => {
      if (existsSync(file)) expect(namesIn(file)).toEqual(["Ann", "Ben"]);
      expect(namesIn(database)).toEqual(["Ann", "Ben"]);
    },
  );
}, 120_000);
