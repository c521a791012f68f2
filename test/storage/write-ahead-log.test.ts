import { statSync } from "node:fs";
import Database from "better-sqlite3";
import { insertPlayer } from "../../src/storage/players/players";
import { startParlor } from "../support/parlor";
import { listen } from "../support/streams";
import { onSqlite } from "./support/drivers";
import { guess, lettersHeard } from "./support/games";

const MB = 1024 * 1024;

onSqlite("SQLite's log", () => {
  let api;
  let rows = 0;
  beforeAll(async () => (api = await startParlor()));

  const logSize = () => statSync(`${api.database}-wal`).size;
  // Large rows stand for the many moves that it would take to fill the log.
  function writeAMegabyte() {
    const id = String(rows++);
    return api.parlor.db.commit([insertPlayer({ id, name: "x".repeat(MB), createdAt: 0 })]);
  }

  test("stays small while streams are open", async () => {
    const game = await api.start("hangman", { answer: "Z", maxWrongGuesses: 25 });
    const streams = await Promise.all([1, 2, 3, 4, 5].map(() => listen(api, game)));
    const letters = "ABCDEFGHIJKLMNOPQRST";
    for (const letter of letters) {
      await Promise.all([guess(api, game, letter), writeAMegabyte()]);
      expect(logSize()).toBeLessThan(6 * MB);
    }
    for (const stream of streams) expect(await lettersHeard(stream, 21)).toBe(letters);
  });

  test("shrinks again after a long reader, such as a backup, has made it grow", async () => {
    const reader = new Database(api.database).exec("BEGIN; SELECT id FROM games");
    while (logSize() < 20 * MB) await writeAMegabyte();
    reader.close();
    await writeAMegabyte();
    await writeAMegabyte();
    expect(logSize()).toBeLessThanOrEqual(16 * MB);
  });
});
