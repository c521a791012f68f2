import Database from "better-sqlite3";
import { copy } from "../../src/commands/data";
import { copyToPostgres } from "../../src/storage/copy";
import { insertPlayer } from "../../src/storage/players/players";
import { runParlor } from "../support/command-line";
import { newDatabase, newSqliteFile } from "../support/database";
import { clientOf, startParlor } from "../support/parlor";
import { packEverything } from "../support/races";
import { leaveTablesInPlay } from "../support/seating";
import { countRows, onPostgres, openDriver } from "./support/drivers";
import { fileOf, RELEASES } from "./support/fixtures";
import { guess } from "./support/games";
import { leaveClassAtWork } from "./support/school";

const add = (id) => insertPlayer({ id, name: id, createdAt: 1 });

test("copy goes from a SQLite file to a PostgreSQL URL only", async () => {
  await expect(copy("one.db", "other.db")).rejects.toThrow("then a postgres:// URL");
  await expect(copy("postgres:///one", "other.db")).rejects.toThrow("takes a SQLite file");
});

// releases.test.ts plays every kind of game on after a copy.
onPostgres("parlor copy", () => {
  test("moves a class in the middle of its homework, and hosted and rated games", async () => {
    const old = await startParlor({ database: newSqliteFile() });
    const expectClassToCarryOn = await leaveClassAtWork(old);
    const expectTablesToCarryOn = await leaveTablesInPlay(old);
    const database = await newDatabase();
    await copyToPostgres(old.database, database);
    const moved = await startParlor({ database });
    await expectClassToCarryOn(moved);
    await expectTablesToCarryOn(moved);
  });

  test("moves a packed game, with its history and its receipts", async () => {
    const old = await startParlor({ database: newSqliteFile() });
    const game = await old.start("hangman", { answer: "MELLOW" });
    const ask = async (api) => [
      (await guess(api, game, "e", { "Idempotency-Key": "once" })).text,
      (await api.post(`${game.path}/quit`, {}, { "Idempotency-Key": "last" })).text,
      (await api.get(`${game.path}/history`)).text,
    ];
    await ask(old);
    const before = await ask(old);
    await packEverything(old.parlor.db);
    const database = await newDatabase();
    expect((await copyToPostgres(old.database, database)).get("finished_games")).toBe(1);
    expect(await ask(await startParlor({ database }))).toEqual(before);
  });

  test("moves every row, after which a token and a running game work", async () => {
    const old = await startParlor({ database: newSqliteFile() });
    const ann = await old.newPlayer();
    const game = await ann.start("hangman", { answer: "MELLOW" });
    await guess(ann, game, "e");
    const path = `/word-lists/${(await ann.post("/word-lists", "comet\n")).body.id}`;
    const { sample } = (await ann.send("PUT", path, "orbit\n")).body;
    // With Ann, exactly two batches.
    await old.parlor.db.commit(Array.from({ length: 999 }, (_, index) => add(`player ${index}`)));

    const database = await newDatabase();
    const { code, stdout } = await runParlor(["copy", old.database, database]);
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("players: 1000") });
    const moved = await startParlor({ database });
    expect(await countRows(moved.parlor.db, "players")).toBe(1000);
    const reply = await guess(clientOf(moved.url, ann.token), game, "l");
    expect(reply.body.state.pattern).toBe("_ELL__");
    expect((await clientOf(moved.url, ann.token).get(`${path}/entries`)).body.items).toEqual(
      sample,
    );
  });

  test("refuses a target that isn't empty, and adds nothing to it", async () => {
    const target = await openDriver();
    await target.read("INSERT INTO daily_puzzles VALUES ('lingo', '2030-01-01', '[]')");
    await expect(copy(await fileOf(RELEASES[0]), target.location)).rejects.toThrow("not empty");
    expect(await countRows(target, "players")).toBe(0);
  });

  test("stores nothing if a row reads back differently", async () => {
    const file = await fileOf(RELEASES[0]);
    const target = await openDriver();
    await target.read("ALTER TABLE scores ALTER points TYPE TEXT");
    await expect(copyToPostgres(file, target.location)).rejects.toThrow("scores differs");
    expect(await countRows(target, "players")).toBe(0);
  });

  test("refuses a newer release's file", async () => {
    const file = await fileOf(RELEASES[0]);
    new Database(file).exec("PRAGMA user_version = 999").close();
    await expect(copy(file, await newDatabase())).rejects.toThrow("newer release");
  });
});
