import fc from "fast-check";
import pg from "pg";
import { addToCounts } from "../../src/storage/challenges/counts";
import { DatabaseUnavailable } from "../../src/storage/driver";
import { commitTogether } from "../../src/storage/postgres/commit-together";
import { WAIT_MS } from "../../src/storage/postgres/pool";
import { GatheringSocket } from "../../src/storage/postgres/socket";
import { insertPlayer } from "../../src/storage/players/players";
import { addToTotals } from "../../src/storage/scores/totals";
import { addToStanding } from "../../src/storage/scores/standings";
import { atTheEnd } from "../support/database";
import { startParlor } from "../support/parlor";
import { isPacking } from "../support/races";
import { until } from "../support/waiting";
import { countRows, onPostgres, openDriver } from "./support/drivers";

const add = (id, text = "") => ({
  sql: "INSERT INTO notes (id, text) VALUES (?, ?)",
  params: [id, text],
  lock: id,
});
const append = (id, text) => ({
  sql: "UPDATE notes SET text = text || ? WHERE id = ?",
  params: [text, id],
  lock: id,
});
const replace = (id, from, to) => ({
  sql: "UPDATE notes SET text = ? WHERE id = ? AND text = ?",
  params: [to, id, from],
  guard: "row",
  lock: id,
});
const numbered = (count, name = "note") => Array.from({ length: count }, (_, at) => name + at);

onPostgres("writes that share a transaction on PostgreSQL", () => {
  let db;
  beforeAll(async () => {
    db = await openDriver();
    await db.read("CREATE TABLE notes (id TEXT PRIMARY KEY, text TEXT NOT NULL)");
  });
  beforeEach(() => db.read("DELETE FROM notes"));
  afterEach(() => jest.restoreAllMocks());

  const commitAll = (writes) => Promise.all(writes.map((statements) => db.commit(statements)));
  const notes = async () =>
    Object.fromEntries((await db.read("SELECT * FROM notes")).map(({ id, text }) => [id, text]));
  const countTransactions = () =>
    countRows(db, "(SELECT DISTINCT xmin::text FROM notes) AS transactions");
  async function connect() {
    const client = new pg.Client({ connectionString: db.location, pipeline: true });
    await client.connect();
    atTheEnd(() => client.end());
    return client;
  }

  test("a turn's writes are one transaction of few queries, and each keeps its own values", async () => {
    const ids = numbered(31);
    const textOf = (id) => `${id}'); -- ? $1 "\\ é 🎡`;
    const query = jest.spyOn(pg.Client.prototype, "query");
    await commitAll(ids.map((id) => [add(id), replace(id, "", textOf(id))]));
    expect(query.mock.calls.length).toBeLessThan(ids.length);
    expect(await notes()).toEqual(Object.fromEntries(ids.map((id) => [id, textOf(id)])));
    expect(await countTransactions()).toBe(1);
  });

  test("the queries that need no answer from one another leave in one system call", async () => {
    await db.commit([add("connected")]);
    const { _writev } = GatheringSocket.prototype;
    const sent = [];
    jest.spyOn(GatheringSocket.prototype, "_writev").mockImplementation(function (chunks, done) {
      sent.push(chunks.map(({ chunk }) => chunk).join(""));
      _writev.call(this, chunks, done);
    });
    await db.commit([add("a"), append("a", "1"), append("a", "2")]);
    expect(sent.filter((text) => text.includes('["a"]') && text.includes("COMMIT"))).toHaveLength(
      1,
    );
  });

  test("more writes than a group holds are all stored, in several", async () => {
    await commitAll(numbered(300).map((id) => [add(id)]));
    expect(await countRows(db, "notes")).toBe(300);
    expect(await countTransactions()).toBeGreaterThan(1);
  });

  test("writes to the same rows leave what they would one after another", async () => {
    const ids = numbered(6);
    const rowsOfAWrite = fc.array(fc.constantFrom(...ids), { maxLength: 4 });
    const property = fc.asyncProperty(fc.array(rowsOfAWrite, { maxLength: 20 }), async (rows) => {
      await db.read("DELETE FROM notes");
      await db.commit(ids.map((id) => add(id)));
      const writes = rows.map((some, write) => some.map((id, at) => append(id, `${write}.${at} `)));
      await commitAll(writes);
      const expected = Object.fromEntries(ids.map((id) => [id, ""]));
      for (const { params } of writes.flat()) expected[params[1]] += params[0];
      expect(await notes()).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test.each([
    ["a guard that changes nothing", [replace("taken", "stale", "new"), add("taken")], "row"],
    ["a key that is taken", [add("taken")], "key"],
    [
      "the first of two guards",
      [{ ...add("taken"), guard: "receipt" }, replace("no", "", "")],
      "receipt",
    ],
    ["a fault", [add("broken", null)], "23502"],
  ])("%s fails its own write alone, by its own name", async (_, statements, outcome) => {
    await db.commit([add("taken")]);
    const heard = [];
    db.onWakeUp((notice) => heard.push(notice?.topic));
    const ids = numbered(9);
    const outcomes = await Promise.all(
      ids.map((id) =>
        db
          .commit(
            [add(id), ...(id === "note4" ? statements : [add(`${id}+`)])],
            [{ topic: id, version: 1 }],
          )
          .catch(({ code }) => code),
      ),
    );
    expect(outcomes).toEqual(ids.map((id) => (id === "note4" ? outcome : null)));
    const stored = ids.filter((id) => id !== "note4");
    expect(Object.keys(await notes()).sort()).toEqual([
      ...stored.flatMap((id) => [id, `${id}+`]),
      "taken",
    ]);

    await db.commit([], [{ topic: "end", version: 1 }]);
    await until(() => heard.includes("end"));
    expect(heard.filter((topic) => ids.includes(topic)).sort()).toEqual(stored);
  });

  test("a write doesn't lose to one that was never stored", async () => {
    await db.commit([add("raced")]);
    const doomed = [replace("raced", "", "first"), replace("missing", "", "")];
    expect(await commitAll([doomed, [replace("raced", "", "second")]])).toEqual(["row", null]);
    expect(await notes()).toEqual({ raced: "second" });
  });

  test.each([
    ["small", append("note0", "late")],
    ["without a lock", { ...append("note0", "late"), lock: undefined }],
  ])("a write, %s, waits for a locked row while the others are stored", async (_, statement) => {
    const [locked, ...free] = numbered(20);
    await db.commit([locked, ...free].map((id) => add(id)));
    const holder = await connect();
    await holder.query("BEGIN; SELECT FROM notes WHERE id = 'note0' FOR UPDATE");
    const waiting = db.commit([statement]);
    await commitAll(free.map((id) => [append(id, "a")]));
    await commitAll(free.map((id) => [append(id, "b")]));
    expect(await countRows(db, "notes WHERE text = 'ab'")).toBe(free.length);
    await holder.query("ROLLBACK");
    expect(await waiting).toBeNull();
    expect((await notes())[locked]).toBe("late");
  });

  test("many writes that wait for one row leave connections for the others", async () => {
    await db.commit([add("locked")]);
    const holder = await connect();
    await holder.query("BEGIN; SELECT FROM notes FOR UPDATE");
    const waiting = commitAll(numbered(25).map((id) => [add(id), append("locked", "+")]));
    await commitAll(numbered(40, "free").map((id) => [add(id)]));
    expect(await countRows(db, "notes")).toBe(41);
    await holder.query("ROLLBACK");
    expect(await waiting).toEqual(Array(25).fill(null));
    expect((await notes()).locked).toHaveLength(25);
  });

  test("results that are summed up leave the totals that they would one at a time", async () => {
    const result = fc.record({
      playerId: fc.constantFrom("ada", "bob"),
      game: fc.constantFrom("hangman", "lingo"),
      result: fc.constantFrom("won", "lost", "drawn"),
      points: fc.nat(99),
      tiebreak: fc.integer({ min: -9, max: 9 }),
      period: fc.constantFrom("all", "day"),
    });
    const writes = fc.sample(result, { seed: 1, numRuns: 30 }).map((score) => {
      const { playerId, game, period, tiebreak } = score;
      return [
        addToTotals(score),
        addToStanding({ groupId: null, subject: game, period }, score, { tiebreak, expiresAt: 5 }),
        ...addToCounts({ challengeId: "c", playerId }, [
          { puzzle: 1, counter: game, amount: tiebreak },
        ]),
      ];
    });
    async function totalsAfter(store) {
      const fresh = await openDriver();
      await fresh.read(
        "ALTER TABLE challenge_counts DROP CONSTRAINT challenge_counts_challenge_id_fkey",
      );
      await fresh.commit(["ada", "bob"].map((id) => insertPlayer({ id, name: id, createdAt: 1 })));
      await store(fresh);
      const tables = ["scores", "standings", "challenge_counts"];
      return Promise.all(tables.map((table) => fresh.read(`SELECT * FROM ${table} t ORDER BY t`)));
    }
    const expected = await totalsAfter((fresh) => fresh.commit(writes.flat()));
    expect(expected.map((rows) => rows.length)).toEqual([4, 8, 4]);
    const summed = await totalsAfter(async (fresh) => {
      const query = jest.spyOn(pg.Client.prototype, "query");
      await Promise.all(writes.map((statements) => fresh.commit(statements)));
      expect(query.mock.calls.length).toBeLessThan(writes.length);
    });
    expect(summed).toEqual(expected);
  });

  test("two groups that change the same rows in opposite orders don't deadlock", async () => {
    await db.commit([add("a"), add("b")]);
    const slowly = (id) => ({
      sql: "UPDATE notes SET text = text || '+' FROM pg_sleep(0.02) WHERE id = ?",
      params: [id],
      lock: id,
    });
    const groups = [await connect(), await connect()].map((client, index) => {
      // With no limit on the wait, only a deadlock can fail a group.
      const query = (sql) => client.query(/^BEGIN/.test(sql) ? "BEGIN" : sql);
      const statements = (index ? ["a", "b"] : ["b", "a"]).map(slowly);
      return commitTogether({ query }, [{ statements, notices: [] }]);
    });
    expect(await Promise.all(groups)).toEqual([[], []]);
    expect(await notes()).toEqual({ a: "++", b: "++" });
  });

  test("a COMMIT may wait for longer than a statement of its group may", async () => {
    await db.read("CREATE TABLE marks (id TEXT REFERENCES notes DEFERRABLE INITIALLY DEFERRED)");
    await db.commit([add("held")]);
    const holder = await connect();
    await holder.query("BEGIN; SELECT FROM notes FOR UPDATE");
    const [conflict] = await Promise.all([
      db.commit([{ sql: "INSERT INTO marks VALUES (?)", params: ["held"], lock: "mark" }]),
      holder.query("SELECT pg_sleep(0.6); ROLLBACK"),
    ]).finally(() => db.read("DROP TABLE marks"));
    expect(conflict).toBeNull();
  });

  test("if the answer to COMMIT is lost, the writes are unavailable and are not run again", async () => {
    await db.commit([add("a"), add("b")]);
    const { query } = pg.Client.prototype;
    jest.spyOn(pg.Client.prototype, "query").mockImplementation(async function (sql) {
      const result = await query.call(this, sql);
      if (sql === "COMMIT") throw new Error("Connection terminated unexpectedly");
      return result;
    });
    const writes = ["a", "b"].map((id) => db.commit([append(id, "once")]));
    await Promise.all(writes.map((write) => expect(write).rejects.toThrow(DatabaseUnavailable)));
    expect(await notes()).toEqual({ a: "once", b: "once" });
  });

  test("a write that has queued for too long is refused, and not stored", async () => {
    const write = db.commit([add("late")]);
    jest.spyOn(performance, "now").mockReturnValue(performance.now() + WAIT_MS + 1);
    await expect(write).rejects.toThrow(DatabaseUnavailable);
    expect(await notes()).toEqual({});
  });

  test("every statement that starts, plays or ends a ranked game has a lock", async () => {
    const api = await startParlor();
    const ada = await api.newPlayer();
    const commit = jest.spyOn(api.parlor.db, "commit");
    const { id, path } = await ada.start("hangman");
    await ada.post(`${path}/guess`, { letter: "E" }, { "Idempotency-Key": "guess" });
    await ada.post(`${path}/quit`);
    const writes = commit.mock.calls
      .map(([statements]) => statements)
      .filter((statements) => !isPacking(statements))
      .filter((statements) => statements.some(({ params }) => params.includes(id)));
    expect(writes).toHaveLength(3);
    expect(writes.flat().filter(({ lock }) => !lock)).toEqual([]);
  });
});
