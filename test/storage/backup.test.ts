import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { backup } from "../../src/commands/data";
import { runParlor } from "../support/command-line";
import { newSqliteFile } from "../support/database";
import { clientOf, startParlor } from "../support/parlor";
import { until } from "../support/waiting";
import { countRows, onSqlite, openDriver } from "./support/drivers";
import { guess, guessedIn, keepBusy } from "./support/games";
import { leaveTablesInPlay } from "../support/seating";
import { leaveClassAtWork } from "./support/school";

onSqlite("parlor backup", () => {
  test("a backup taken under load is one moment of the database, and plays on", async () => {
    const api = await startParlor();
    const ann = await api.newPlayer();
    const running = await ann.start("hangman", { answer: "SIMPLE" });
    await guess(ann, running, "S");
    const load = keepBusy(ann, 4);
    await until(() => load.acknowledged.length > 3);
    const earlier = [...load.acknowledged];

    const file = newSqliteFile();
    const { code, stdout } = await runParlor(["backup", file, "--database", api.database]);
    await load.stop();
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining(file) });
    expect(readdirSync(dirname(file))).toEqual(["parlor.db"]);
    expect(load.acknowledged.length).toBeGreaterThan(earlier.length);

    const restored = await startParlor({ database: file });
    const { db } = restored.parlor;
    for (const game of earlier) expect(await guessedIn(restored, game)).toBe("MELOW");
    const [{ versions, events }] = await db.read(
      "SELECT sum(version) AS versions, (SELECT count(*) FROM game_events) AS events FROM games",
    );
    expect(events).toBe(versions);
    const { body: scoreboard } = await restored.get(`/players/${ann.id}/scoreboard`);
    expect(scoreboard.total.won).toBe(await countRows(db, "seats WHERE result = 'won'"));
    const reply = await guess(clientOf(restored.url, ann.token), running, "I");
    expect(reply.body.state.pattern).toBe("SI____");
  });

  test("homework, and hosted and rated games, carry on from a backup", async () => {
    const api = await startParlor();
    const expectClassToCarryOn = await leaveClassAtWork(api);
    const expectTablesToCarryOn = await leaveTablesInPlay(api);
    const file = newSqliteFile();
    await runParlor(["backup", file, "--database", api.database]);
    const restored = await startParlor({ database: file });
    await expectClassToCarryOn(restored);
    await expectTablesToCarryOn(restored);
  });

  test("only its owner can read a backup, whoever can read the database", async () => {
    const { location } = await openDriver();
    chmodSync(location, 0o644);
    const file = newSqliteFile();
    const log = jest.spyOn(console, "log").mockImplementation();
    await backup(file, { database: location }).finally(() => log.mockRestore());
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test("it never writes over a file", async () => {
    const { location } = await openDriver();
    const file = newSqliteFile();
    writeFileSync(file, "last week's");
    await expect(backup(file, { database: location })).rejects.toThrow("exists already");
    expect(readFileSync(file, "utf8")).toBe("last week's");
  });

  test("what can't be backed up is named, and leaves no file", async () => {
    const [database, file] = [newSqliteFile(), newSqliteFile()];
    await expect(backup(file, { database })).rejects.toThrow(`${database} does not exist`);
    expect(existsSync(database)).toBe(false);
    writeFileSync(database, "");
    await expect(backup(file, { database })).rejects.toThrow("not a Parlor database");
    writeFileSync(database, "Some text that is not a database.");
    await expect(backup(file, { database })).rejects.toThrow("not a database");
    await expect(backup(file, { database: "postgres:///parlor" })).rejects.toThrow("pg_dump");

    const { location } = await openDriver();
    const nowhere = join(dirname(file), "missing", "parlor.db");
    await expect(backup(nowhere, { database: location })).rejects.toThrow(
      "no such file or directory",
    );
    expect(readdirSync(dirname(file))).toEqual([]);
  });
});
