import fc from "fast-check";
import pg from "pg";
import { DatabaseUnavailable } from "../../src/storage/driver";
import { commitTogether } from "../../src/storage/postgres/commit-together";
import { WAIT_MS } from "../../src/storage/postgres/pool";
import { GatheringSocket } from "../../src/storage/postgres/socket";
import { setChallenge } from "../support/challenges";
import { atTheEnd } from "../support/database";
import { enrol, newGroup } from "../support/groups";
import { startParlor } from "../support/parlor";
import { isPacking } from "../support/races";
import { until } from "../support/waiting";
import { countRows, onPostgres, openDriver } from "./support/drivers";

const add = (id, text = "") => ({
  sql: "INSERT INTO notes (id, text) VALUES (?, ?)",
  params: [id, text],
  id,
});
const append = (id, text) => ({
  sql: "UPDATE notes SET text = text || ? WHERE id = ?",
  params: [text, id],
  id,
});
const replace = (id, from, to) => ({
  sql: "UPDATE notes SET text = ? WHERE id = ? AND text = ?",
  params: [to, id, from],
  guard: "row",
  id,
});
const idsIn = (statements) => statements.map(({ id }) => id);
const numbered = (count, name = "note") => Array.from({ length: count }, (_, at) => name + at);

onPostgres("writes that share a transaction on PostgreSQL", () => {
  let db;
  beforeAll(async () => {
    db = await openDriver();
    await db.read("CREATE TABLE notes (id TEXT PRIMARY KEY, text TEXT NOT NULL)");
  });
  beforeEach(() => db.read("DELETE FROM notes"));
  afterEach(() => jest.restoreAllMocks());

  const share = (statements, notices = []) => db.commit(statements, notices, idsIn(statements));
  const commitAll = (writes) => Promise.all(writes.map((statements) => share(statements)));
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

  test("a turn's writes are one transaction, and each keeps its own values", async () => {
    const ids = numbered(31);
    const textOf = (id) => `${id}'); -- ? $1 "\\ é 🎡`;
    await commitAll(ids.map((id) => [add(id), replace(id, "", textOf(id))]));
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
    await share([add("a", "first"), append("a", "second"), append("a", "third")]);
    expect(sent.filter((text) => text.includes("first") && text.includes("third"))).toHaveLength(1);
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
        share(
          [add(id), ...(id === "note4" ? statements : [add(`${id}+`)])],
          [{ topic: id, version: 1 }],
        ).catch(({ code }) => code),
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
    ["that may share", share],
    ["that may not", (statements) => db.commit(statements)],
  ])("a write %s waits for a locked row while the others are stored", async (_, commit) => {
    const [locked, ...free] = numbered(20);
    await db.commit([locked, ...free].map((id) => add(id)));
    const holder = await connect();
    await holder.query("BEGIN; SELECT FROM notes WHERE id = 'note0' FOR UPDATE");
    const waiting = commit([append("note0", "late")]);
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

  test("two groups that change the same rows in opposite orders don't deadlock", async () => {
    await db.commit([add("a"), add("b")]);
    const slowly = (id) => ({
      sql: "UPDATE notes SET text = text || '+' FROM pg_sleep(0.02) WHERE id = ?",
      params: [id],
      id,
    });
    const groups = [await connect(), await connect()].map((client, index) => {
      // With no limit on the wait, only a deadlock can fail a group.
      const query = (sql) => client.query(/^BEGIN/.test(sql) ? "BEGIN" : sql);
      const statements = (index ? ["a", "b"] : ["b", "a"]).map(slowly);
      return commitTogether({ query }, [{ statements, notices: [], about: idsIn(statements) }]);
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
      share([{ sql: "INSERT INTO marks VALUES (?)", params: ["held"], id: "mark" }]),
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
    const writes = ["a", "b"].map((id) => share([append(id, "once")]));
    await Promise.all(writes.map((write) => expect(write).rejects.toThrow(DatabaseUnavailable)));
    expect(await notes()).toEqual({ a: "once", b: "once" });
  });

  test("a write that has queued for too long is refused, and not stored", async () => {
    const write = share([add("late")]);
    jest.spyOn(performance, "now").mockReturnValue(performance.now() + WAIT_MS + 1);
    await expect(write).rejects.toThrow(DatabaseUnavailable);
    expect(await notes()).toEqual({});
  });

  test("each write of a game is about the game and its player, and a challenge's ends are about it too", async () => {
    const api = await startParlor();
    const group = await newGroup(api);
    const [ada] = await enrol(group, "Ada");
    const challenge = await setChallenge(group, ["comet"]);
    const commit = jest.spyOn(api.parlor.db, "commit");
    const { id } = await ada.created(`${challenge.path}/play`);
    await ada.post(`/games/hangman/${id}/guess`, { letter: "E" }, { "Idempotency-Key": "guess" });
    await ada.post(`/games/hangman/${id}/quit`);
    const abouts = commit.mock.calls
      .filter(([statements]) => !isPacking(statements))
      .filter(([statements]) => statements.some(({ params }) => params.includes(id)))
      .map(([, , about]) => new Set(about));
    const [move, end] = [new Set([id, ada.id]), new Set([id, ada.id, challenge.id])];
    expect(abouts).toEqual([end, move, end]);
  });
});
