import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import pg from "pg";
import { packageFile } from "../../src/package-files";
import { openDatabase } from "../../src/storage/open";
import { spawnServer } from "../support/command-line";
import { atTheEnd, newDatabase, newSqliteFile } from "../support/database";
import { clientOf } from "../support/parlor";
import { onPostgres, onSqlite, openDriver } from "./support/drivers";

// Databases in the field have run these. Each release adds its migrations here.
const RELEASED = {
  "postgres/001-initial.sql": "38a5a4aaf494839e0cffef4edc3f17696b5bd7870b2f7753a115fcc2b0f834f9",
  "postgres/002-latest-events.sql":
    "a8f70f4bae29d164fdc05ba90fe5c570f91576e6ab085ec7170312235b0e9777",
  "sqlite/001-initial.sql": "4a4255a22b6b724eb60b6a1887de57499bfb5abd8a426b1976020b8aff7c5e73",
  "sqlite/002-latest-events.sql":
    "a8f70f4bae29d164fdc05ba90fe5c570f91576e6ab085ec7170312235b0e9777",
};

const filesOf = (dialect) => readdirSync(packageFile("migrations", dialect)).sort();
const sha256 = (content) => createHash("sha256").update(content).digest("hex");

test("no released migration has been edited", () => {
  const checksums = ["postgres", "sqlite"]
    .flatMap((dialect) => filesOf(dialect).map((file) => `${dialect}/${file}`))
    .map((name) => {
      const script = readFileSync(packageFile("migrations", name), "utf8");
      return [name, sha256(script.replaceAll("\r\n", "\n"))];
    });
  expect(Object.fromEntries(checksums)).toMatchObject(RELEASED);
});

test("both dialects have the same migrations, numbered without a gap", () => {
  const files = filesOf("sqlite");
  expect(filesOf("postgres")).toEqual(files);
  expect(files.map((file) => parseInt(file))).toEqual(files.map((_, index) => index + 1));
});

test("processes that start together on an empty database all serve it", async () => {
  const database = await newDatabase();
  const servers = await Promise.all(
    [1, 2, 3].map(async () => clientOf((await spawnServer({ DATABASE_URL: database })).url)),
  );
  const game = await servers[0].start("hangman");
  for (const server of servers) expect((await server.get(game.path)).status).toBe(200);
});

onSqlite("SQLite", () => {
  test("a start that waited for another's migration doesn't run it again", async () => {
    const file = newSqliteFile();
    const first = new Database(file);
    first.pragma("journal_mode = WAL");
    first.exec("BEGIN IMMEDIATE");
    const second = openDriver(file);
    for (const name of filesOf("sqlite")) {
      first.exec(readFileSync(packageFile("migrations", "sqlite", name), "utf8"));
    }
    first.exec(`PRAGMA user_version = ${filesOf("sqlite").length}; COMMIT`).close();
    expect(await (await second).read("SELECT id FROM games")).toEqual([]);
  });

  test.each(["WAL", "DELETE"])("a newer release's %s file is refused untouched", async (mode) => {
    const file = newSqliteFile();
    const newer = new Database(file);
    newer.pragma(`journal_mode = ${mode}`);
    newer.exec("CREATE TABLE future (id TEXT); PRAGMA user_version = 999").close();
    const before = sha256(readFileSync(file));
    await expect(openDatabase(file)).rejects.toThrow("newer release");
    expect(sha256(readFileSync(file))).toBe(before);
    expect(readdirSync(dirname(file))).toEqual(["parlor.db"]);
  });

  test("commits wait for the disk", async () => {
    const db = await openDriver();
    expect(await db.read("PRAGMA journal_mode")).toEqual([{ journal_mode: "wal" }]);
    expect(await db.read("PRAGMA synchronous")).toEqual([{ synchronous: 2 }]);
  });
});

onPostgres("PostgreSQL", () => {
  test("connections that open together migrate once", async () => {
    const url = await newDatabase();
    const [db] = await Promise.all(Array.from({ length: 6 }, () => openDriver(url)));
    expect(await db.read("SELECT version FROM parlor_migrations")).toHaveLength(
      filesOf("postgres").length,
    );
  });

  test("a newer release's database is refused untouched", async () => {
    const db = await openDriver();
    await db.read("INSERT INTO parlor_migrations (version) VALUES (999)");
    const stamps = () => db.read("SELECT xmin::text, version FROM parlor_migrations ORDER BY 2");
    const before = await stamps();
    await expect(openDatabase(db.location)).rejects.toThrow("newer release");
    expect(await stamps()).toEqual(before);
  });

  test("a database whose encoding can't hold every name is refused", async () => {
    const url = await newDatabase();
    const admin = new pg.Client(url);
    await admin.connect();
    atTheEnd(() => admin.end());
    const name = `${admin.database}_latin`;
    await admin.query(`CREATE DATABASE ${name} TEMPLATE template0 ENCODING LATIN1 LOCALE 'C'`);
    atTheEnd(() => admin.query(`DROP DATABASE ${name} WITH (FORCE)`));
    await expect(openDatabase(url.replace(admin.database, name))).rejects.toThrow("UTF8");
  });
});
