import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { DatabaseUnavailable } from "../../src/storage/driver";
import { findPlayer, insertPlayer } from "../../src/storage/players/players";
import { POSTGRES_URL } from "../support/database";
import { until } from "../support/waiting";
import { countRows, openDriver } from "./support/drivers";

const add = (id, name = id) => insertPlayer({ id, name, createdAt: 1 });
const raise = (id, from) => ({
  sql: "UPDATE players SET list_count = list_count + 1 WHERE id = ? AND list_count = ?",
  params: [id, from],
  guard: "row",
});
const selected = (id) => ({
  sql: "SELECT 1 FROM players WHERE id = ?",
  params: [id],
  guard: "player",
});
const BROKEN = add("broken", null);
const seat = (playerId) => ({
  sql: "INSERT INTO seats (player_id, game_id, game, status) VALUES (?, 'g', 'lingo', 'active')",
  params: [playerId],
});

let db, other;
beforeAll(async () => {
  db = await openDriver();
  other = await openDriver(db.location);
  await db.commit([add("taken")]);
});

const has = async (id) => (await findPlayer(other, id)) !== undefined;

test("what was committed is there for another connection, with its text and numbers intact", async () => {
  const player = { id: "exact", name: `'); -- ? $1 "\\ é 🎡`, createdAt: Number.MAX_SAFE_INTEGER };
  expect(await db.commit([insertPlayer(player), raise("exact", 0)])).toBeNull();
  expect(await findPlayer(other, "exact")).toEqual({ ...player, managedBy: null });
});

test("keys sort by byte, as paging needs", async () => {
  const ids = ["key-0", "key-B", "key-a", "key-~"];
  await db.commit(ids.toReversed().map((id) => add(id)));
  const rows = await db.read("SELECT id FROM players WHERE id LIKE 'key-%' ORDER BY id");
  expect(rows.map(({ id }) => id)).toEqual(ids);
});

test("a limit and an offset that are parameters hold afresh at each read", async () => {
  await db.commit(["page-1", "page-2", "page-3"].map((id) => add(id)));
  const sql = "SELECT id FROM players WHERE id LIKE 'page-%' ORDER BY id LIMIT ? OFFSET ?";
  expect(await db.read(sql, [2, 0])).toEqual([{ id: "page-1" }, { id: "page-2" }]);
  expect(await db.read(sql, [1, 2])).toEqual([{ id: "page-3" }]);
});

test.each([
  ["a guard that changes nothing", raise("taken", 7), "row"],
  ["a guard that selects nothing", selected("nobody"), "player"],
  ["a key that is taken", add("taken"), "key"],
  ["a key that is taken under a guard", { ...add("taken"), guard: "receipt" }, "receipt"],
  ["a key that is gone", seat("nobody"), "key"],
])("%s is a conflict, and none of its batch is stored", async (_, statement, guard) => {
  expect(await db.commit([add("before"), statement, add("after")])).toBe(guard);
  expect([await has("before"), await has("after")]).toEqual([false, false]);
});

test("a statement that is not a guard may change nothing", async () => {
  expect(
    await db.commit([{ ...raise("taken", 7), guard: undefined }, selected("taken"), add("kept")]),
  ).toBeNull();
  expect(await has("kept")).toBe(true);
});

test("a write that conflicts or fails doesn't spoil those made with it", async () => {
  const outcomes = await Promise.allSettled([
    db.commit([add("first")]),
    db.commit([add("conflicting"), add("taken")]),
    db.commit([add("failing"), BROKEN]),
    db.commit([add("last")]),
  ]);
  expect(outcomes.map(({ value }) => value)).toEqual([null, "key", undefined, null]);
  expect(outcomes[2].reason).not.toBeInstanceOf(DatabaseUnavailable);
  const stored = await Promise.all(["first", "conflicting", "failing", "last"].map(has));
  expect(stored).toEqual([true, false, false, true]);
});

test("writes that keep coming don't keep the first from being stored", async () => {
  let isStored = false;
  const writes = [db.commit([add("steady")]).then(() => (isStored = true))];
  while (!isStored) {
    writes.push(db.commit([add(`steady-${writes.length}`)]));
    // PostgreSQL needs time to answer. On SQLite a pause would end the very wait that is tested.
    await (POSTGRES_URL && writes.length % 50 === 0 ? sleep(20) : nextTurn());
    expect(writes.length).toBeLessThan(2000);
  }
  await Promise.all(writes);
  expect(await countRows(db, "players WHERE id LIKE 'steady%'")).toBe(writes.length);
});

test("of twenty writers on two connections who read the same version, one wins", async () => {
  await db.commit([add("raced")]);
  const writes = Array.from({ length: 20 }, (_, index) =>
    (index % 2 ? db : other).commit([add(`racer-${index}`), raise("raced", 0)]),
  );
  expect((await Promise.all(writes)).filter((conflict) => !conflict)).toHaveLength(1);
  expect(await countRows(db, "players WHERE id LIKE 'racer-%'")).toBe(1);
});

test("a commit wakes another connection, which then reads it", async () => {
  const wakeUp = jest.fn();
  other.onWakeUp(wakeUp);
  // The first wake-up may be left over from the tests above.
  for (const version of [1, 2, 3]) {
    wakeUp.mockClear();
    await db.commit([add(`waker-${version}`)], [{ topic: "game", version }]);
    await until(() => wakeUp.mock.calls.length > 0);
    expect([null, { topic: "game", version }]).toContainEqual(wakeUp.mock.lastCall[0]);
    expect(await has(`waker-${version}`)).toBe(true);
  }
});

test("a closed database is unavailable", async () => {
  const closed = await openDriver(db.location);
  await closed.close();
  await expect(findPlayer(closed, "taken")).rejects.toThrow(DatabaseUnavailable);
  await expect(closed.commit([add("late")])).rejects.toThrow(DatabaseUnavailable);
});
