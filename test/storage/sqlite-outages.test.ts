import { copyFileSync, existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { backUp } from "../../src/storage/sqlite/backup";
import { newSqliteFile } from "../support/database";
import { startParlor } from "../support/parlor";
import { listen } from "../support/streams";
import { until } from "../support/waiting";
import { onSqlite } from "./support/drivers";
import { expectUnavailable, guess, guessedIn, lettersHeard } from "./support/games";

onSqlite("SQLite", () => {
  let api, file, game;
  beforeEach(async () => {
    api = await startParlor();
    file = api.database;
    game = await api.start("hangman", { answer: "MELLOW" });
    await guess(api, game, "M");
  });
  afterEach(() => api.stop());

  async function expectRecovery(letters = "ME") {
    expect((await guess(api, game, "E")).status).toBe(200);
    expect((await api.get("/health")).status).toBe(200);
    // A second server sees only what is really in the file at the path.
    const second = await startParlor({ database: file });
    expect(await guessedIn(second, game)).toBe(letters);
    expect(await second.parlor.db.read("PRAGMA integrity_check")).toEqual([
      { integrity_check: "ok" },
    ]);
    await second.stop();
  }

  test("a full disk refuses writes, still serves reads, and keeps what was acknowledged", async () => {
    const { db } = api.parlor;
    // The limit can't go below the present size, so this forbids growth.
    await db.read("PRAGMA max_page_count = 1");
    const replies = [];
    while (replies.every(({ status }) => status === 201)) {
      const group = Array.from({ length: 5 }, () => api.post("/games/hangman"));
      replies.push(...(await Promise.all(group)));
    }
    const stored = replies.filter(({ status }) => status === 201).map(({ body }) => body.id);
    replies.filter(({ status }) => status !== 201).forEach(expectUnavailable);
    expect((await api.get(game.path)).status).toBe(200);

    await db.read("PRAGMA max_page_count = 1000000");
    await expectRecovery();
    const ids = (await db.read("SELECT id FROM games")).map(({ id }) => id);
    expect(ids.sort()).toEqual([game.id, ...stored].sort());
  });

  test("a locked database is waited for while other requests are answered, then refused", async () => {
    const holder = new Database(file).exec("BEGIN IMMEDIATE");
    const commit = jest.spyOn(api.parlor.db, "commit");
    const blocked = guess(api, game, "X");
    await until(() => commit.mock.calls.length > 0);
    expect(await Promise.race([blocked, api.get(game.path)])).toMatchObject({ status: 200 });
    expectUnavailable(await blocked);

    const waiting = guess(api, game, "L");
    await until(() => commit.mock.calls.length === 2);
    holder.close();
    expect((await waiting).status).toBe(200);
    await expectRecovery("MLE");
  });

  test("a file that is moved away takes every move along, and serves again once it is back", async () => {
    const stream = await listen(api, game);
    const elsewhere = newSqliteFile();
    renameSync(file, elsewhere);
    expectUnavailable(await guess(api, game, "X"));
    expectUnavailable(await api.get(game.path));
    expectUnavailable(await api.get("/health"));
    expect(readdirSync(dirname(file))).toEqual([]);

    renameSync(elsewhere, file);
    await expectRecovery();
    expect(await lettersHeard(stream, 3)).toBe("ME");
  });

  test("a moved file is not let go while a reader keeps moves from being written into it", async () => {
    const reader = new Database(file).exec("BEGIN; SELECT * FROM games");
    await guess(api, game, "L");
    renameSync(file, `${file}.moved`);
    expectUnavailable(await guess(api, game, "X"));
    expectUnavailable(await api.get("/health"));

    reader.close();
    await until(() => !existsSync(`${file}-wal`));
    renameSync(`${file}.moved`, file);
    await expectRecovery("MLE");
  });

  test("a deleted file is not made anew, nor an empty one filled, and a backup ends the outage", async () => {
    backUp(file, `${file}.backup`);
    rmSync(file);
    expectUnavailable(await guess(api, game, "X"));
    expect(existsSync(file)).toBe(false);
    writeFileSync(file, "");
    expectUnavailable(await api.post("/games/hangman"));

    copyFileSync(`${file}.backup`, file);
    await expectRecovery();
  });

  test("a backup that is moved over the file is served as it is, by every process", async () => {
    const other = await startParlor({ database: file });
    backUp(file, `${file}.backup`);
    await guess(other, game, "X");
    renameSync(`${file}.backup`, file);
    await until(async () => (await guessedIn(api, game).catch(() => null)) === "M");
    await until(async () => (await guessedIn(other, game).catch(() => null)) === "M");
    await guess(other, game, "L");
    await expectRecovery("MLE");
    await other.stop();
  });

  test("a log that is deleted is written into the file, and begun again", async () => {
    rmSync(`${file}-wal`);
    await expectRecovery();
  });
});
