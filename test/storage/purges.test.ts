import { DAY_MS, HOUR_MS } from "../../src/domain/calendar";
import { purgeIdleGames } from "../../src/storage/games/delete";
import { insertRevision } from "../../src/storage/lists/revisions";
import { purgeSome } from "../support/chores";
import { startParlor } from "../support/parlor";
import { until } from "../support/waiting";
import { countRows } from "./support/drivers";
import { guess, playToTheEnd } from "./support/games";
import { leaveClassAtWork } from "./support/school";

const A_WEDNESDAY = Date.parse("2030-01-09T12:00:00Z");
const KEYED = { "Idempotency-Key": "once" };

let api, db, time;
beforeEach(async () => {
  time = A_WEDNESDAY;
  api = await startParlor({ now: () => time });
  db = api.parlor.db;
});
afterEach(() => api.stop());

async function purgeAfter(ms, retentionDays = null) {
  time += ms;
  while (await purgeSome(api.parlor, retentionDays));
}

const statusOf = async (game) => (await api.get(game.path)).status;

describe("retention", () => {
  test("deletes tokenless games that have been idle, whole, and no others", async () => {
    const ann = await api.newPlayer();
    const [idle, resumed] = [await api.start("hangman"), await api.start("hangman")];
    await guess(api, idle, "e", KEYED);
    const kept = [resumed, await ann.start("hangman"), await ann.start("lingo")];
    await ann.post(`${kept[1].path}/quit`);
    kept.push(await ann.start("tic-tac-toe", { opponents: ["invited"] }));
    kept.push(await ann.start("tic-tac-toe", { opponents: ["local"] }));

    await purgeAfter(DAY_MS / 2, 0.5);
    expect(await statusOf(idle)).toBe(200);
    await guess(api, resumed, "e");
    await purgeAfter(1, 0.5);
    expect(await statusOf(idle)).toBe(404);
    expect(await countRows(db, "game_events WHERE game_id = ?", idle.id)).toBe(0);
    expect(await countRows(db, "receipts")).toBe(0);
    for (const game of kept) expect(await statusOf(game)).toBe(200);
  });

  test("leaves a class and its homework alone", async () => {
    const expectClassToCarryOn = await leaveClassAtWork(api);
    await purgeAfter(300 * DAY_MS, 1);
    await expectClassToCarryOn(api);
  });

  test("keeps everything unless it is set, and is run by the server when it is", async () => {
    const game = await api.start("hangman");
    await purgeAfter(1000 * DAY_MS);
    expect(await statusOf(game)).toBe(200);
    const env = { PARLOR_RETENTION_DAYS: "30" };
    await startParlor({ database: api.database, now: () => time, env });
    await until(async () => (await statusOf(game)) === 404);
  });

  test("deletes a hundred games at a time", async () => {
    await Promise.all(Array.from({ length: 101 }, () => api.start("tic-tac-toe")));
    time += 2 * DAY_MS;
    expect(await purgeSome(api.parlor, 1)).toBe(true);
    expect(await countRows(db, "games")).toBe(1);
    await purgeAfter(0, 1);
    expect(await countRows(db, "games")).toBe(0);
  });

  test("spares a game in which someone moves just as it is found idle", async () => {
    const game = await api.start("hangman");
    const commit = (batch) => guess(api, game, "e").then(() => db.commit(batch));
    await purgeIdleGames({ ...db, commit }, time + 1, "~");
    expect((await api.get(game.path)).body.version).toBe(2);
  });
});

test("a receipt lasts for a day, and then goes", async () => {
  const game = await api.start("hangman");
  const first = await guess(api, game, "e", KEYED);
  await purgeAfter(DAY_MS);
  expect((await guess(api, game, "e", KEYED)).body).toEqual(first.body);
  await purgeAfter(2 * HOUR_MS);
  expect(await countRows(db, "receipts")).toBe(0);
});

test("the standings of past days and weeks go, and those of all time stay", async () => {
  const ann = await api.newPlayer();
  await ann.post(`${(await ann.start("lingo")).path}/quit`);
  const periods = async () =>
    (await db.read("SELECT period FROM standings ORDER BY period")).map(({ period }) => period);

  await purgeAfter(11 * HOUR_MS);
  expect(await periods()).toEqual(["all", "day:2030-01-09", "week:2030-01-07"]);
  await purgeAfter(4 * DAY_MS);
  expect(await periods()).toEqual(["all", "week:2030-01-07"]);
  await purgeAfter(2 * DAY_MS);
  expect(await periods()).toEqual(["all"]);
});

test("a deleted list stays while a game needs it, and then goes in batches", async () => {
  const ann = await api.newPlayer();
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const words = letters.flatMap((one) => letters.map((two) => `WORD${one}${two}`));
  const { body: list } = await ann.post("/word-lists", words.join("\n"));
  const { body: kept } = await ann.post("/word-lists", "mellow\nsimple\n");
  const game = await api.start("hangman", { wordListId: list.id, evil: true });
  await ann.delete(`/word-lists/${list.id}`);
  const entriesLeft = () => countRows(db, "word_list_entries WHERE list_id = ?", list.id);

  await purgeAfter(DAY_MS);
  expect(await entriesLeft()).toBe(676);
  await playToTheEnd(game, () => api);
  await purgeSome(api.parlor, null);
  expect(await entriesLeft()).toBe(176);
  await purgeAfter(0);
  expect(await db.read("SELECT id FROM word_list_revisions")).toEqual([{ id: kept.id }]);
  expect(await countRows(db, "word_list_entries")).toBe(2);
});

test("an import that a crash cut short goes, but not one that may still be running", async () => {
  await db.commit([
    insertRevision({ key: "cut", language: null, count: 9, categories: [], playable: null }, time),
  ]);
  await purgeAfter(HOUR_MS / 2);
  expect(await countRows(db, "word_list_revisions")).toBe(1);
  await purgeAfter(HOUR_MS);
  expect(await countRows(db, "word_list_revisions")).toBe(0);
});
