import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { DAY_MS } from "../../src/domain/calendar";
import { checkForDamage, reading } from "../../src/storage/sqlite/backup";
import { schemaVersion } from "../../src/storage/sqlite/connection";
import { timeInAName } from "../../src/storage/sqlite/files";
import { fileOf, releasedFile, schemaOf } from "../storage/support/fixtures";
import { PARLOR, runParlor, spawnServer } from "../support/command-line";
import { newSqliteFile, scratchFolder } from "../support/database";
import { clientOf } from "../support/parlor";

const RELEASE = "1958a85";
const filesIn = (folder) => readdirSync(folder).sort();

async function serveUntil(text, env) {
  const server = await spawnServer(env);
  await server.until(() => server.output.stdout.includes(text));
  return server;
}

/** A folder with a backup from each of these days ago. */
function folderWith(...ages) {
  const folder = scratchFolder();
  for (const days of ages) {
    const time = new Date(Date.now() - days * DAY_MS);
    const file = join(folder, `parlor-${timeInAName(time)}.db`);
    writeFileSync(file, "an earlier backup");
    utimesSync(file, time, time);
  }
  return folder;
}

test("a start makes the folder, and a private backup in it", async () => {
  const folder = join(scratchFolder(), "new", "backups");
  await (await serveUntil("Backed the", { PARLOR_BACKUP_DIR: folder })).stop();
  expect(filesIn(folder)).toEqual([expect.stringMatching(/^parlor-.*\.db$/)]);
  const file = join(folder, filesIn(folder)[0]);
  checkForDamage(file);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("the last seven are kept, and so is every file that is not one of them", async () => {
  const folder = folderWith(1.1, 2, 3, 4, 5, 6, 7, 8);
  const [, , ...newest] = filesIn(folder);
  const others = ["a-mine.db", `other-${timeInAName(0)}.db`];
  for (const name of others) writeFileSync(join(folder, name), "");
  await (await serveUntil("Backed the", { PARLOR_BACKUP_DIR: folder })).stop();
  expect(filesIn(folder)).toEqual([...others, ...newest, expect.stringMatching(/\.db$/)]);
});

test("a backup that fails is logged, and the server serves", async () => {
  const notAFolder = newSqliteFile();
  writeFileSync(notAFolder, "");
  const env = { PARLOR_BACKUP_DIR: notAFolder, DATABASE_URL: releasedFile(RELEASE) };
  const server = await serveUntil("(PARLOR_BACKUP_DIR) failed", env);
  await clientOf(server.url).newPlayer();
  expect(await server.stop()).toBe(0);
});

test("before a migration there is a backup, even if there is one from today", async () => {
  const folder = folderWith(0.1);
  const env = { PARLOR_BACKUP_DIR: folder, DATABASE_URL: releasedFile(RELEASE) };
  await (await spawnServer(env)).stop();
  expect(filesIn(folder)).toHaveLength(2);
  expect(reading(join(folder, filesIn(folder)[1]), schemaVersion)).toBe(schemaOf(RELEASE));
});

test("a migration that keeps failing doesn't push the older backups out", async () => {
  const env = { PARLOR_BACKUP_DIR: folderWith(2), DATABASE_URL: releasedFile(RELEASE), PORT: 0 };
  new Database(env.DATABASE_URL).exec("ALTER TABLE groups ADD join_expires_at").close();
  for (let start = 0; start < 2; start++) expect((await runParlor(["serve"], env)).code).toBe(1);
  expect(filesIn(env.PARLOR_BACKUP_DIR)).toHaveLength(2);
});

test("killed halfway, it leaves the database and the older backups, and the next start tidies up", async () => {
  const folder = folderWith(2, 3, 4, 5, 6, 7, 8);
  const earlier = filesIn(folder);
  const env = { PARLOR_BACKUP_DIR: folder, DATABASE_URL: await fileOf(RELEASE) };
  new Database(env.DATABASE_URL).exec("CREATE TABLE bulk AS SELECT zeroblob(8e7)").close();

  const server = await spawnServer(env, [...PARLOR, "serve"], { detached: true });
  await server.until(() => filesIn(folder).some((name) => name.endsWith(".partial")));
  await server.stop("SIGKILL");
  expect(filesIn(folder).filter((name) => name.endsWith(".db"))).toEqual(earlier);
  for (const name of earlier)
    expect(readFileSync(join(folder, name), "utf8")).toBe("an earlier backup");
  checkForDamage(env.DATABASE_URL);

  await (await serveUntil("Backed the", env)).stop();
  expect(filesIn(folder)).toEqual([...earlier.slice(1), expect.stringMatching(/\.db$/)]);
});
