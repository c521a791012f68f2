import { createHash } from "node:crypto";
import { DAY_MS } from "../../src/domain/calendar";
import { DICTIONARY } from "../../src/storage/games/finished/dictionary";
import { MAX_PACKED_VERSIONS, packSome } from "../../src/storage/games/finished/packer";
import { queueForPacking } from "../../src/storage/games/finished/queue";
import { pack, unpack } from "../../src/storage/games/finished/packing";
import { purgeSome } from "../support/chores";
import { everythingStored, enrol, finishErasing, newGroup } from "../support/groups";
import { startParlor } from "../support/parlor";
import { guessEach, outcome, pathOf, play } from "../support/playing";
import { sentBy } from "../support/queries";
import { packEverything } from "../support/races";
import { listen } from "../support/streams";
import { until } from "../support/waiting";
import { countRows, openDriver } from "./support/drivers";
import { guess, playToTheEnd } from "./support/games";

// The server's own packer finds nothing waiting, so each test says when its games are packed.
let api, db, ann;
beforeAll(async () => {
  api = await startParlor();
  db = await openDriver(api.database);
  ann = await api.newPlayer();
});
beforeEach(async () => {
  const { read } = api.parlor.db;
  const readsQueue = await sentBy(packSome);
  jest
    .spyOn(api.parlor.db, "read")
    .mockImplementation((sql, params) =>
      readsQueue(sql) ? Promise.resolve([]) : read(sql, params),
    );
  await packAll();
});
afterEach(() => jest.restoreAllMocks());

const packAll = (driver = db) => packEverything(driver);
const isPacked = async ({ id }) => (await countRows(db, "finished_games WHERE id = ?", id)) === 1;
const keyed = (key) => ({ "Idempotency-Key": key });
const won = async (player = ann) =>
  guessEach(player, await player.start("hangman", { answer: "MELLOW" }), "MELOW");

/** A driver that lets `meanwhile` happen between a packer's reads and its first write. */
function interrupted(meanwhile) {
  let first;
  return { ...db, commit: (batch) => (first ??= meanwhile()).then(() => db.commit(batch)) };
}

test("the dictionary that stored games refer to is unchanged", () => {
  expect(createHash("sha256").update(DICTIONARY).digest("hex")).toBe(
    "dc9c2c2fde1362b85358eff14f1de1a8aacdc9e6b44f8c25ac56a0fde69be1a2",
  );
});

test("any text comes back as it was packed", () => {
  const lines = ['{"answer":"ÇA\\nVA 🎡"}', "", "\u2028\t\r", "x".repeat(100_000)];
  expect(unpack(pack(lines))).toEqual(lines);
});

test.each(["hangman", "wheel-of-fortune", "tic-tac-toe", "lingo"])(
  "a finished game of %s becomes one small row, and reads as it did",
  async (name) => {
    const game = await playToTheEnd(await ann.start(name), () => ann);
    const paths = [
      ...["", "/history", "/image.svg", "?after=0", "?after=2"].map((end) => pathOf(game) + end),
      ...["/me/games", `/me/games?status=finished&game=${name}`],
    ];
    const readAll = () =>
      Promise.all(paths.map((path) => ann.get(path).then(({ status, text }) => [status, text])));
    const before = await readAll();
    expect(before.map(([status]) => status)).toEqual(paths.map(() => 200));
    const [{ snapshot }] = await db.read("SELECT snapshot FROM games WHERE id = ?", [game.id]);

    await packAll();
    expect(await readAll()).toEqual(before);
    expect(await countRows(db, "games WHERE id = ?", game.id)).toBe(0);
    expect(await countRows(db, "game_events WHERE game_id = ?", game.id)).toBe(0);
    const [{ packed }] = await db.read("SELECT packed FROM finished_games WHERE id = ?", [game.id]);
    expect(packed.length).toBeLessThan(snapshot.length * (name === "wheel-of-fortune" ? 2 : 0.6));
  },
);

test("the server packs a game soon after its end", async () => {
  jest.restoreAllMocks();
  const game = await won();
  await until(() => isPacked(game));
});

test("a packed game answers each retry, for its own caller and request alone", async () => {
  const bob = await api.newPlayer();
  const game = await ann.start("tic-tac-toe", { opponents: ["invited"] });
  await play(bob, game, "join", { invite: game.invite });
  const moves = [1, 1, 2, 2, 3].map((column, ply) => {
    const [player, row] = ply % 2 ? [bob, 2] : [ann, 1];
    // Both players use the same keys.
    return () => player.post(`${game.path}/move`, { row, column }, keyed(`a key ${column}`));
  });
  const firsts = [];
  for (const move of moves) firsts.push((await move()).body);
  expect(firsts.at(-1).status).toBe("finished");

  await packAll();
  for (const [ply, move] of moves.entries()) {
    const since = firsts.slice(ply).flatMap(({ events }) => events);
    expect((await move()).body).toEqual({ ...firsts.at(-1), events: since });
  }
  const quit = async (key) => outcome(await ann.post(`${game.path}/quit`, {}, keyed(key)));
  expect(await quit("a key 1")).toBe("422 idempotency-key-reused");
  expect([await quit("a key"), await quit("key 1")]).toEqual(["409 game-over", "409 game-over"]);

  await purgeSome({ ...api.parlor, now: () => Date.now() + 2 * DAY_MS }, null);
  expect(await countRows(db, "receipts WHERE scope = ?", game.id)).toBe(0);
});

describe("a rematch is made once, and is in the history", () => {
  async function expectLinked(game, rematch) {
    expect((await play(ann, game, "rematch")).id).toBe(rematch.id);
    const { events } = (await ann.get(`${pathOf(game)}/history`)).body;
    expect([...new Set(events.map(({ version }) => version))]).toEqual([1, 2, 3, 4, 5]);
    expect(events.at(-1)).toEqual({ version: 5, type: "rematch-made", rematchId: rematch.id });
    expect(await isPacked(game)).toBe(true);
  }
  const given = async () =>
    play(ann, await guessEach(ann, await ann.start("hangman"), "QZ"), "quit");

  test("of a packed game, whose stream hears of it", async () => {
    const game = await given();
    const stream = await listen(api, game);
    await packAll();
    await api.parlor.watchers.catchUp();
    const replies = await Promise.all([1, 2, 3].map(() => ann.post(`${pathOf(game)}/rematch`)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    expect((await stream.through(5)).at(-1).rematchId).toBe(replies[0].body.id);
    await expectLinked(game, replies[0].body);
  });

  test("of a game that is being packed", async () => {
    const game = await given();
    let rematch;
    await packAll(interrupted(async () => (rematch = await play(ann, game, "rematch"))));
    await expectLinked(game, rematch);
  });
});

test("a game in play that an upgrade queued stays as it is, and is packed if it ends just then", async () => {
  const [left, ending] = [await ann.start("hangman"), await ann.start("hangman")];
  await db.commit([left, ending].map(({ id }) => queueForPacking(id)));
  await packAll(interrupted(() => play(ann, ending, "quit")));
  expect([await isPacked(left), await isPacked(ending)]).toEqual([false, true]);
  expect((await guess(ann, left, "e")).status).toBe(200);
});

test("a game that is erased while it is being packed doesn't come back", async () => {
  const group = await newGroup(api);
  const [pupil] = await enrol(group, "Pupil");
  const game = await won(pupil);
  await packAll(
    interrupted(async () => {
      await group.owner.delete(`${group.path}/members/${pupil.id}`);
      await finishErasing(api);
    }),
  );
  expect(await everythingStored({ parlor: { db } })).not.toContain(game.id);
});

test("two processes that pack at once lose nothing", async () => {
  const games = await Promise.all(Array.from({ length: 12 }, () => won(api)));
  await Promise.all([packAll(), packAll(await openDriver(api.database))]);
  for (const game of games) {
    expect(await isPacked(game)).toBe(true);
    expect((await api.get(pathOf(game))).body).toEqual(game);
  }
});

test("a damaged game and a very long one are passed over", async () => {
  const [damaged, long, sound] = [await won(api), await won(api), await won(api)];
  await db.commit([
    { sql: "UPDATE games SET snapshot = '{' WHERE id = ?", params: [damaged.id] },
    {
      sql: "UPDATE games SET version = ? WHERE id = ?",
      params: [MAX_PACKED_VERSIONS + 1, long.id],
    },
  ]);
  await packAll();
  expect(await Promise.all([damaged, long, sound].map(isPacked))).toEqual([false, false, true]);
  expect(await countRows(db, "games WHERE id IN (?, ?)", damaged.id, long.id)).toBe(2);
  expect(await countRows(db, "games_to_pack")).toBe(0);
});

test("retention deletes a packed game that has no owner", async () => {
  const [tokenless, owned] = [await won(api), await won()];
  await packAll();
  while (await purgeSome({ ...api.parlor, now: () => Date.now() + 2 * DAY_MS }, 1));
  expect([await isPacked(tokenless), await isPacked(owned)]).toEqual([false, true]);
});
