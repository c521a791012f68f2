import { chmodSync, copyFileSync, statSync } from "node:fs";
import Database from "better-sqlite3";
import { insertPlayer } from "../../src/storage/players/players";
import { newSqliteFile } from "../support/database";
import { until } from "../support/waiting";
import { onSqlite, openDriver } from "./support/drivers";

const filesOf = (location) => ["", "-wal", "-shm"].map((ending) => location + ending);
const modesOf = (location) => filesOf(location).map((file) => statSync(file).mode & 0o777);

onSqlite("SQLite's files", () => {
  test("are new with only their owner able to read them", async () => {
    expect(modesOf((await openDriver()).location)).toEqual([0o600, 0o600, 0o600]);
  });

  test("are closed to other users at the next start, if they were open to them", async () => {
    const { location } = await openDriver();
    for (const file of filesOf(location)) chmodSync(file, 0o644);
    await openDriver(location);
    expect(modesOf(location)).toEqual([0o600, 0o600, 0o600]);
  });

  test("are flushed past the drive's cache, which macOS does only when asked", async () => {
    expect(await (await openDriver()).read("PRAGMA fullfsync")).toEqual([{ fullfsync: 1 }]);
  });

  test("soon have every write in the main one, so that a copy of it alone is whole", async () => {
    const db = await openDriver();
    await db.commit([insertPlayer({ id: "ann", name: "Ann", createdAt: 0 })]);
    const copy = newSqliteFile();
    await until(() => {
      copyFileSync(db.location, copy);
      return statSync(copy).size > 4096;
    });
    const copied = new Database(copy);
    expect(copied.prepare("SELECT name FROM players").pluck().all()).toEqual(["Ann"]);
    copied.close();
  });
});
