import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readStandings } from "../../../src/storage/scores/standings";
import { POSTGRES_URL, scratchFolder } from "../../support/database";
import { startParlor } from "../../support/parlor";
import { outcome, play } from "../../support/playing";
import { sentBy } from "../../support/queries";
import { clockAt, mark, ticTacToe, X_WINS } from "../../support/tables";

// The host's only word, so that a ranked game can be won by any margin.
const WORD = "GUAVA";
const clock = clockAt("2026-03-04T12:00:00Z");

let api, players;
beforeAll(async () => {
  const file = join(scratchFolder(), "words.txt");
  writeFileSync(file, `${WORD}\n`);
  api = await startParlor({ now: clock.now, env: { PARLOR_WORDS_FILE: file } });
});
beforeEach(() => (players = []));
afterEach(() => Promise.all(players.map((player) => player.delete("/me"))));

async function newPlayer(name = "Player") {
  const player = await api.newPlayer(name);
  players.push(player);
  return player;
}

/** Wins a game of Hangman, which earns 9 points less one for each miss. */
async function win(player, misses = 0, options = {}) {
  const game = await player.start("hangman", options);
  for (const letter of "BCDEFHI".slice(0, misses)) await play(player, game, "guess", { letter });
  await play(player, game, "solve", { answer: WORD });
}

const page = async (query = "", game = "hangman") =>
  (await api.get(`/leaderboards/${game}?${query}`)).body;
const pointsIn = async (period) => (await page(`period=${period}`)).items[0]?.points;

test("lists everyone with a ranked result, most points first, for each game apart", async () => {
  const [ada, ben, cy] = [await newPlayer("Ada"), await newPlayer("Ben"), await newPlayer("Cy")];
  await win(ada, 2);
  await win(ben, 4);
  await win(ben, 5);
  await play(cy, await cy.start("hangman"), "quit");
  await (await newPlayer("Still playing")).start("hangman");

  expect(await page()).toEqual({
    items: [
      { rank: 1, playerId: ben.id, name: "Ben", points: 9, played: 2, won: 2, lost: 0, drawn: 0 },
      { rank: 2, playerId: ada.id, name: "Ada", points: 7, played: 1, won: 1, lost: 0, drawn: 0 },
      { rank: 3, playerId: cy.id, name: "Cy", points: 0, played: 1, won: 0, lost: 1, drawn: 0 },
    ],
    nextCursor: null,
  });
  expect(await page("", "lingo")).toEqual({ items: [], nextCursor: null });
});

test("Lingo scores the guesses left, and the wheel the money banked", async () => {
  const ada = await newPlayer();
  await play(ada, await ada.start("lingo"), "guess", { word: WORD });
  expect((await page("", "lingo")).items).toMatchObject([{ points: 5, won: 1 }]);

  let game = await ada.start("wheel-of-fortune");
  while (!game.state.spin) game = await play(ada, game, "spin");
  await play(ada, game, "guess", { letter: "G" });
  await play(ada, game, "solve", { answer: WORD });
  const { items } = await page("", "wheel-of-fortune");
  expect(items).toMatchObject([{ points: game.state.spin.value, won: 1 }]);
});

test("only ranked games count", async () => {
  const ada = await newPlayer();
  await win(api);
  for (const options of [{ answer: WORD }, { seed: "1" }, { maxWrongGuesses: 25 }]) {
    await win(ada, 0, options);
  }
  const hinted = await ada.start("hangman");
  await play(ada, hinted, "hint");
  await play(ada, hinted, "solve", { answer: WORD });
  const friends = await ticTacToe(api);
  await mark(friends.players, friends.game, X_WINS);
  expect([(await page()).items, (await page("", "tic-tac-toe")).items]).toEqual([[], []]);

  await win(ada, 0, { maxWrongGuesses: 8 });
  expect((await page()).items).toMatchObject([{ points: 9, played: 1 }]);
});

test.each([
  ["one UTC day", "2026-03-10T00:00:00.000Z", "2026-03-10T23:59:59.999Z", 9, 9],
  ["midnight", "2026-03-17T23:59:59.999Z", "2026-03-18T00:00:00.000Z", 9, undefined],
  ["Monday to Sunday", "2026-03-23T00:00:00.000Z", "2026-03-29T23:59:59.999Z", 9, undefined],
  ["Sunday night", "2026-04-05T23:59:59.999Z", "2026-04-06T00:00:00.000Z", undefined, undefined],
  ["a new year in week 53", "2026-12-28T00:00:00Z", "2027-01-03T23:59:59Z", 9, undefined],
  ["the end of week 53", "2027-01-03T23:59:59Z", "2027-01-04T00:00:00Z", undefined, undefined],
  ["a whole year", "2027-03-03T12:00:00Z", "2028-03-03T12:00:00Z", undefined, undefined],
])("the periods across %s", async (_, wonAt, readAt, week, day) => {
  clock.time = Date.parse(wonAt);
  await win(await newPlayer());
  clock.time = Date.parse(readAt);
  expect(await Promise.all(["all", "week", "day"].map(pointsIn))).toEqual([9, week, day]);
  expect(await page()).toEqual(await page("period=all"));
});

test("a game counts on the day that it ends", async () => {
  const ada = await newPlayer();
  await win(ada, 1);
  const game = await ada.start("hangman");
  clock.time += 24 * 3_600_000;
  await play(ada, game, "solve", { answer: WORD });
  expect([await pointsIn("all"), await pointsIn("day")]).toEqual([17, 9]);
});

test("equal points share a rank, and pages of any size add up to the same list", async () => {
  for (const misses of [1, 0, 2, 1, 3, 1, 0, 1]) await win(await newPlayer(), misses);
  const { items } = await page();
  expect(items.map(({ rank }) => rank)).toEqual([1, 1, 3, 3, 3, 3, 7, 8]);

  for (const limits of [[1], [2], [3], [4], [8], [1, 3, 2]]) {
    const pages = [];
    do {
      const cursor = pages.length > 0 ? `&cursor=${pages.at(-1).nextCursor}` : "";
      pages.push(await page(`limit=${limits[pages.length % limits.length]}${cursor}`));
    } while (pages.at(-1).nextCursor);
    expect(pages.flatMap((one) => one.items)).toEqual(items);
    expect(pages.at(-1).items).not.toEqual([]);
  }
});

test("a deleted player is gone, those below move up, and a cursor at them still works", async () => {
  const [ada, ben] = [await newPlayer(), await newPlayer()];
  await win(ada, 0);
  await win(ben, 1);
  const { nextCursor } = await page("limit=1");
  await ada.delete("/me");
  for (const period of ["all", "week", "day"]) {
    expect((await page(`period=${period}`)).items).toMatchObject([{ rank: 1, playerId: ben.id }]);
  }
  expect((await page(`cursor=${nextCursor}`)).items).toMatchObject([{ playerId: ben.id }]);
});

test("as text it is a table, with the way to the next page", async () => {
  const text = async (query = "") =>
    (await api.get(`/leaderboards/hangman?format=text${query}`)).text;
  expect(await text()).toBe("Nobody has a ranked result yet.\n");
  await win(await newPlayer("Ada"), 0);
  await win(await newPlayer("Benedict"), 1);
  expect((await text()).split("\n")).toEqual([
    "Rank  Name      Points  Played  Won  Lost  Drawn",
    "   1  Ada            9       1    1     0      0",
    "   2  Benedict       8       1    1     0      0",
    "",
  ]);
  expect(await text("&limit=1")).toContain(`cursor=${(await page("limit=1")).nextCursor}`);
});

test.each([
  "period=month",
  "limit=0",
  "limit=100000",
  "cursor=1",
  `cursor=${"a".repeat(30)}-1-0-1`,
])("refuses ?%s", async (query) => {
  expect(outcome(await api.get(`/leaderboards/hangman?${query}`))).toBe("400 invalid-request");
});

// PostgreSQL rightly scans tables as small as these.
(POSTGRES_URL ? test.skip : test)(
  "any page is one walk along an index, with no scan or sort",
  async () => {
    for (const misses of [0, 1]) await win(await newPlayer(), misses);
    const readsPage = await sentBy((spy) => readStandings(spy, {}, {}, 1));
    const reads = jest.spyOn(api.parlor.db, "read");
    await page(`period=week&cursor=${(await page("period=week&limit=1")).nextCursor}`);
    const queries = reads.mock.calls.filter(([sql]) => readsPage(sql));
    reads.mockRestore();

    expect(queries).toHaveLength(2);
    for (const [sql, params] of queries) {
      const plan = await api.parlor.db.read(`EXPLAIN QUERY PLAN ${sql}`, params);
      const steps = plan.map(({ detail }) => detail);
      expect(steps.filter((step) => !step.startsWith("SEARCH"))).toEqual([]);
      // The index leads straight to the cursor's place, past all who are above it.
      expect(steps[0]).toMatch(/INDEX .*points.*</);
    }
  },
);
