import { DAY_MS } from "../../../src/domain/calendar";
import { begin, giveUp, itemsOf, progressOf, setChallenge, win } from "../../support/challenges";
import { enrol, newGroup, newMember, signIn } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { madeUpWords, outcome, pagesOf, play } from "../../support/playing";
import { clockAt } from "../../support/tables";

const WORDS = ["comet", "orbit", "lunar"];
const FRIDAY = "2030-01-11T17:00:00.000Z";

const clock = clockAt("2030-01-07T09:00:00Z");
let api, group, owner, ann, ben, homework;
beforeAll(async () => {
  api = await startParlor({ now: clock.now });
});
beforeEach(async () => {
  clock.time = Date.parse("2030-01-07T09:00:00Z");
  group = await newGroup(api);
  owner = group.owner;
  [ann, ben] = await enrol(group, "Ann", "Ben");
  homework = await setChallenge(group, WORDS, { closesAt: FRIDAY });
});

const winNext = async (member, wrongLetters?) =>
  win(member, await begin(member, homework), WORDS, wrongLetters);

test("a pupil meets every word once, over days and devices", async () => {
  const first = await ann.post(`${homework.path}/play`);
  expect(first).toMatchObject({
    status: 201,
    body: { challenge: { id: homework.id, puzzle: 1 }, groupId: group.id, ranked: false },
  });
  clock.time += DAY_MS;
  const atHome = await signIn(api, ann.signInCode);
  expect(await atHome.post(`${homework.path}/play`)).toMatchObject({
    status: 200,
    body: { id: first.body.id },
  });
  const met = [await winNext(atHome), await giveUp(ann, homework), await winNext(atHome, "z")];
  expect(met.map(({ state }) => state.answer.toLowerCase())).toEqual(WORDS);
  expect(outcome(await ann.post(`${homework.path}/play`))).toBe("409 challenge-complete");
  expect(await progressOf(ann, homework)).toEqual({
    played: 3,
    won: 2,
    points: 17,
    currentStreak: 1,
    bestStreak: 1,
  });
  expect((await ann.get(homework.path)).body.version).toBe(1);
});

test.each(["own", "daily"])("closing and reopening keeps the due day, at pace %s", async (pace) => {
  const { id, path } = await setChallenge(group, WORDS, { pace, closesAt: FRIDAY });
  const closedAt = new Date(clock.time).toISOString();
  await owner.patch(path, { closed: true });
  clock.time += DAY_MS;
  expect((await owner.patch(path, { name: "Renamed" })).body).toMatchObject({
    status: "closed",
    closedAt,
    closesAt: FRIDAY,
  });
  expect(outcome(await ann.post(`${path}/play`))).toBe("409 challenge-closed");
  expect((await ann.get("/me/challenges?status=closed")).body.items).toMatchObject([{ id }]);

  expect((await owner.patch(path, { closed: false })).body).toMatchObject({
    status: "open",
    closedAt: null,
    closesAt: FRIDAY,
  });
  expect((await ann.post(`${path}/play`)).status).toBe(201);
  clock.time = Date.parse(FRIDAY);
  expect((await owner.patch(path, { closed: false })).body.status).toBe("closed");
});

test("a game that ends while an owner has the challenge closed is late", async () => {
  const game = await begin(ann, homework);
  await owner.patch(homework.path, { closed: true });
  clock.time += 1000;
  await win(ann, game, WORDS);
  expect(await progressOf(ann, homework)).toMatchObject({ played: 1, points: 0 });
});

test("shuffled, each pupil has every word in an order of their own", async () => {
  const words = [..."abcdefghijkl"].map((letter) => `WORD${letter.toUpperCase()}`);
  const shuffled = await setChallenge(group, words, { shuffle: true });
  const orders = [[], []];
  for (const [index, pupil] of [ann, ben].entries()) {
    while (orders[index].length < words.length)
      orders[index].push((await giveUp(pupil, shuffled)).state.answer);
  }
  expect(orders.map((order) => order.toSorted())).toEqual([words, words]);
  expect(orders[0]).not.toEqual(orders[1]);
});

test("its game has no hint or rematch, and counts on the scoreboard alone", async () => {
  const game = await begin(ann, homework);
  expect(game.actions).toEqual(["guess", "solve", "quit"]);
  expect(outcome(await ann.post(`/games/hangman/${game.id}/hint`))).toBe("409 action-not-allowed");
  expect((await win(ann, game, WORDS)).actions).toEqual([]);
  expect(outcome(await ann.post(`/games/hangman/${game.id}/rematch`))).toBe(
    "409 action-not-allowed",
  );
  expect((await ann.get(`/players/${ann.id}/scoreboard`)).body.games.hangman).toMatchObject({
    won: 1,
    points: 0,
  });
  expect((await ann.get(`/leaderboards/hangman?groupId=${group.id}`)).body.items).toEqual([]);
});

test("a hinted win earns nothing, and ends the streak", async () => {
  homework = await setChallenge(group, WORDS, { hints: true });
  await winNext(ann);
  await win(ann, await play(ann, await begin(ann, homework), "hint"), WORDS);
  expect(await progressOf(ann, homework)).toEqual({
    played: 2,
    won: 2,
    points: 9,
    currentStreak: 0,
    bestStreak: 1,
  });
  expect((await itemsOf(ann, homework, "results"))[0].games[1]).toMatchObject({
    result: "won",
    points: 0,
    hints: 1,
  });
});

test("the teacher sees who hasn't begun, and which words were hard", async () => {
  const game = await begin(ann, homework);
  clock.time += 42_000;
  await play(ann, game, "solve", { answer: "wrong" });
  await win(ann, game, WORDS, "z");
  await giveUp(ann, homework);
  const running = await begin(ann, homework);

  expect(await itemsOf(owner, homework, "results")).toMatchObject([
    {
      name: "Ann",
      played: 2,
      won: 1,
      points: 7,
      games: [
        {
          puzzle: 1,
          gameId: game.id,
          result: "won",
          points: 7,
          misses: 2,
          hints: 0,
          seconds: 42,
          late: false,
        },
        { puzzle: 2, result: "lost", points: 0 },
        { puzzle: 3, gameId: running.id, result: null },
      ],
    },
    { name: "Ben", played: 0, games: [] },
  ]);
  await winNext(ben);
  expect(await itemsOf(owner, homework, "puzzles")).toMatchObject([
    { answer: "COMET", date: null, played: 2, won: 2, wonByMisses: [1, 0, 1] },
    { played: 1, won: 0, wonByMisses: [] },
    { played: 0 },
  ]);
  expect((await itemsOf(ben, homework, "results")).map(({ name }) => name)).toEqual(["Ben"]);
  await begin(owner, homework);
  expect(
    (await itemsOf(owner, homework, "results?from=2")).map(({ games }) => games.length),
  ).toEqual([2, 0, 0]);
});

test("the gradebook has a column for each word, whose answer only an owner sees", async () => {
  await owner.patch(`${group.path}/members/${ben.id}`, { name: "=Zoë" });
  await winNext(ann);
  await giveUp(ann, homework);
  await begin(ann, homework);
  const lines = async (reader) =>
    (await reader.get(`${homework.path}/results?format=csv`)).text.split("\r\n");
  expect(await lines(owner)).toEqual([
    "\uFEFFName,External id,Played,Won,Points,COMET,ORBIT,LUNAR",
    "'=Zoë,,0,0,0,,,",
    "Ann,,2,1,9,9,0,",
    "",
  ]);
  expect(await lines(ann)).toEqual([
    "\uFEFFName,External id,Played,Won,Points,Puzzle 1,Puzzle 2,Puzzle 3",
    "Ann,,2,1,9,9,0,",
    "",
  ]);
});

test("a game that has begun can be finished late, and the date can be extended", async () => {
  const game = await begin(ann, homework);
  clock.time = Date.parse(FRIDAY) + 1;
  expect(outcome(await ben.post(`${homework.path}/play`))).toBe("409 challenge-closed");
  expect((await begin(ann, homework)).id).toBe(game.id);
  await win(ann, game, WORDS);
  expect(outcome(await ann.post(`${homework.path}/play`))).toBe("409 challenge-closed");

  expect((await owner.patch(homework.path, { closesAt: null })).body).toMatchObject({
    status: "open",
    closesAt: null,
    version: 2,
  });
  await winNext(ann);
  expect((await itemsOf(ann, homework, "results"))[0].games).toMatchObject([
    { late: true, points: 0 },
    { late: false, points: 9 },
  ]);
});

test("the lists go by status, newest first, over all of a player's groups", async () => {
  const [member, other] = [await newMember(api, group), await newGroup(api)];
  await member.post("/join", { joinCode: other.joinCode });
  const scheduled = await setChallenge(other, WORDS, { opensAt: "2030-02-01T00:00:00Z" });
  const oneDay = await setChallenge(group, ["comet"], { pace: "daily" });
  clock.time += DAY_MS;
  const ids = async (query) =>
    (await pagesOf(member, `/me/challenges?limit=2${query}`)).flat().map(({ id }) => id);
  expect(await ids("")).toEqual([oneDay.id, scheduled.id, homework.id]);
  expect([
    await ids("&status=closed"),
    await ids("&status=scheduled"),
    await ids("&status=open"),
  ]).toEqual([[oneDay.id], [scheduled.id], [homework.id]]);
  expect(outcome(await member.post(`${scheduled.path}/play`))).toBe("409 challenge-not-open");
});

test("equal points share a rank, and the standings can be for owners only", async () => {
  const [cy] = await enrol(group, "Cy");
  for (const pupil of [ann, ben]) await winNext(pupil);
  await winNext(cy, "z");
  const { body } = await cy.get(`${homework.path}/standings?limit=2&me=true`);
  expect([...body.items, body.me].map(({ rank, points }) => [rank, points])).toEqual([
    [1, 9],
    [1, 9],
    [3, 8],
  ]);
  await owner.patch(homework.path, { showStandings: false });
  for (const format of ["json", "csv"])
    expect(outcome(await cy.get(`${homework.path}/standings?format=${format}`))).toBe(
      "403 forbidden",
    );
  expect(await itemsOf(owner, homework, "standings")).toHaveLength(3);
});

test("one pupil starts again, and their old game can give no answer away", async () => {
  for (const pupil of [ann, ben]) await winNext(pupil);
  const old = await begin(ann, homework);
  expect(outcome(await owner.delete(`${homework.path}/results/${ann.id}`))).toBe("204");
  expect((await begin(ann, homework)).challenge.puzzle).toBe(1);
  expect(outcome(await ann.post(`/games/hangman/${old.id}/quit`))).toBe("404 not-found");
  expect(await progressOf(ann, homework)).toMatchObject({ played: 0, points: 0, bestStreak: 0 });
  expect(await itemsOf(owner, homework, "standings")).toMatchObject([{ name: "Ben" }]);
  expect((await itemsOf(owner, homework, "puzzles")).map(({ played }) => played)).toEqual([
    1, 0, 0,
  ]);
});

test("leaving hides a member's results, and gives no second go", async () => {
  const member = await newMember(api, group);
  await winNext(member);
  await begin(member, homework);
  const figures = async () => [
    (await itemsOf(owner, homework, "puzzles")).map(({ played }) => played),
    (await itemsOf(owner, homework, "standings")).length,
    (await itemsOf(owner, homework, "results")).length,
  ];
  await member.delete(`${group.path}/members/${member.id}`);
  expect(await figures()).toEqual([[0, 0, 0], 0, 2]);
  await member.post("/join", { joinCode: group.joinCode });
  expect(await figures()).toEqual([[1, 1, 0], 1, 3]);
  expect((await begin(member, homework)).challenge.puzzle).toBe(3);
  await member.delete("/me");
  expect(await figures()).toEqual([[0, 0, 0], 0, 2]);
});

test("a gradebook that lacks some of the puzzles says which it has", async () => {
  const long = await setChallenge(group, undefined, { count: 101 });
  const named = async ({ path }, from = "") =>
    (await owner.get(`${path}/results?format=csv${from}`)).headers["content-disposition"];
  expect(await named(homework)).toContain('"gradebook.csv"');
  expect(await named(long)).toContain('"gradebook.csv"');
  expect(await named(long, "&from=1")).toContain('"gradebook-1-to-100.csv"');
  expect((await owner.get(`${long.path}/results?format=text`)).text).toContain("puzzles 2 to 101");
});

describe("the gradebook", () => {
  const cellsOf = async ({ path }) =>
    (await owner.get(`${path}/results?format=csv`)).text
      .split("\r\n")
      .slice(0, -1)
      .map((line) => line.split(",").slice(5));

  test("has every member and each of 1,000 puzzles, though it reads few members at a time", async () => {
    const words = madeUpWords(1000);
    const long = await setChallenge(group, words);
    const others = await enrol(group, ...madeUpWords(23));
    await win(others.at(-1), await begin(others.at(-1), long), words);
    const [headings, ...rows] = await cellsOf(long);
    expect([headings, rows.length]).toEqual([words, 25]);
    expect(rows.at(-1)).toEqual(["9", ...Array(999).fill("")]);
  });

  test("has every day so far of a daily challenge that never ends", async () => {
    const daily = await setChallenge(group, undefined, { pace: "daily" });
    clock.time += 400 * DAY_MS;
    expect((await cellsOf(daily)).map((cells) => cells.length)).toEqual([401, 401, 401]);
  });

  test("tells a wheel puzzle that was solved with no money from a missed one", async () => {
    const wheel = await setChallenge(group, WORDS, { game: "wheel-of-fortune" });
    await win(ann, await begin(ann, wheel), WORDS);
    await giveUp(ben, wheel);
    expect((await cellsOf(wheel)).map(([first]) => first)).toEqual(["COMET", "1", "0"]);
    expect((await itemsOf(ann, wheel, "standings")).map(({ points }) => points)).toEqual([1, 0]);
  });
});
