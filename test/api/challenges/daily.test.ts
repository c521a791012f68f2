import { DAY_MS } from "../../../src/domain/calendar";
import { begin, giveUp, itemsOf, progressOf, setChallenge, win } from "../../support/challenges";
import { purgeSome } from "../../support/chores";
import { enrol, newGroup } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { outcome, pagesOf, play, times, upload } from "../../support/playing";
import { clockAt } from "../../support/tables";

const WORDS = ["comet", "orbit", "lunar", "solar", "venus"];

const clock = clockAt("2030-03-09T12:00:00-05:00");
const at = (time) => (clock.time = Date.parse(time));
const onDay = (day, hour = 12) =>
  at(`2030-01-0${day}T${String(hour).padStart(2, "0")}:30:00-05:00`);

let api, group, owner, kim, daily;
beforeAll(async () => {
  api = await startParlor({ now: clock.now });
});
beforeEach(async () => {
  onDay(1);
  group = await newGroup(api, { timeZone: "America/New_York" });
  owner = group.owner;
  [kim] = await enrol(group, "Kim");
  daily = await setChallenge(group, WORDS, { pace: "daily" });
});

const winToday = async (body?) => win(kim, await begin(kim, daily, body), WORDS);
const streak = async () => (await progressOf(kim, daily)).currentStreak;

test.each([
  ["2030-03-09T12:00:00-05:00", ["2030-03-10T00:00:00-05:00", "2030-03-11T00:00:00-04:00"]],
  ["2030-11-02T23:00:00-04:00", ["2030-11-03T00:00:00-04:00", "2030-11-04T00:00:00-05:00"]],
])(
  "from %s, the word changes at the group's midnight, as the clocks change",
  async (start, midnights) => {
    at(start);
    daily = await setChallenge(group, WORDS, { pace: "daily" });
    const puzzles = [];
    for (const midnight of midnights) {
      for (const time of [Date.parse(midnight) - 1, Date.parse(midnight)]) {
        clock.time = time;
        puzzles.push((await begin(kim, daily)).challenge.puzzle);
      }
    }
    expect(puzzles).toEqual([1, 2, 2, 3]);
    expect((await itemsOf(owner, daily, "puzzles"))[2].date).toBe(midnights[1].slice(0, 10));
  },
);

test("a missed day ends the streak, and playing it later leaves that alone", async () => {
  const streaks = [];
  for (const day of [1, 2]) {
    onDay(day);
    await winToday();
  }
  for (const day of [3, 4]) {
    onDay(day);
    streaks.push(await streak());
  }
  await winToday();
  streaks.push(await streak());
  await winToday({ puzzle: 3 });
  streaks.push(await streak());
  expect(streaks).toEqual([2, 0, 1, 1]);
  expect(await itemsOf(kim, daily, "standings")).toMatchObject([
    { points: 27, played: 4, currentStreak: 1, bestStreak: 2 },
  ]);
  expect(await itemsOf(kim, daily, "standings?puzzle=3")).toMatchObject([
    { points: 0, played: 1, won: 1, currentStreak: 1 },
  ]);
  expect(outcome(await kim.post(`${daily.path}/play`, { puzzle: 5 }))).toBe(
    "409 challenge-not-open",
  );
});

test("a loss ends the streak, and today's game is given again", async () => {
  await winToday();
  onDay(2);
  const lost = await giveUp(kim, daily);
  expect([await streak(), (await begin(kim, daily)).id]).toEqual([0, lost.id]);
});

test.each([
  ["within an hour of midnight", 0, false, { late: false, points: 9 }, 2],
  ["later than that", 1, false, { late: true, points: 0 }, 0],
  ["after the next was begun", 0, true, { late: true, points: 0 }, 0],
])("yesterday's game, finished %s", async (_, hour, beginsNext, expected, expectedStreak) => {
  await winToday();
  onDay(2, 23);
  const game = await begin(kim, daily);
  onDay(3, hour);
  if (beginsNext) await begin(kim, daily);
  expect(await streak()).toBe(Math.min(1, expectedStreak));
  await win(kim, game, WORDS);
  expect((await itemsOf(kim, daily, "results"))[0].games[1]).toMatchObject(expected);
  expect(await streak()).toBe(expectedStreak);
});

test("it closes after its last day, and a streak through that day stands", async () => {
  onDay(5);
  await winToday();
  onDay(9);
  expect((await kim.get(daily.path)).body).toMatchObject({
    status: "closed",
    currentPuzzle: null,
    progress: { currentStreak: 1 },
  });
  expect(outcome(await kim.post(`${daily.path}/play`))).toBe("409 challenge-closed");
});

describe("one that never ends", () => {
  test("draws from its list as that was, and repeats none until all are used", async () => {
    const list = await upload(owner, WORDS.join("\n"));
    daily = await setChallenge(group, undefined, { pace: "daily", wordListId: list.id });
    expect(daily.puzzleCount).toBeNull();
    expect(await itemsOf(owner, daily, "puzzles?limit=100")).toHaveLength(31);

    await owner.delete(`/word-lists/${list.id}`);
    clock.time += 169 * DAY_MS;
    while (await purgeSome(api.parlor, null));
    const restarted = await startParlor({ now: clock.now, database: api.database });
    const games = await times(4, (n) =>
      begin([kim, owner][n % 2].at(n < 2 ? restarted : api), daily),
    );
    expect(games.map(({ challenge }) => challenge.puzzle)).toEqual([170, 170, 170, 170]);

    const answers = (await pagesOf(owner, `${daily.path}/puzzles?limit=100`))
      .flat()
      .map(({ answer }) => answer.toLowerCase());
    expect(answers).toHaveLength(200);
    for (let day = 0; day < 200; day += 5)
      expect(answers.slice(day, day + 5).sort()).toEqual(WORDS.toSorted());
    expect(answers.filter((answer, day) => answer === answers[day - 1])).toEqual([]);
    expect((await owner.get(`${daily.path}/results`)).body).toMatchObject({ from: 71, to: 170 });
    await restarted.stop();
  });

  test("takes a word for a holiday ahead of time", async () => {
    daily = await setChallenge(group, undefined, { pace: "daily", game: "lingo" });
    const { body } = await owner.put(`${daily.path}/puzzles/304`, {
      answer: "pumpkin",
      clue: "Orange",
    });
    expect(body).toMatchObject({ date: "2030-10-31", answer: "PUMPKIN" });
    at("2030-10-31T08:00:00-04:00");
    const game = await play(kim, await begin(kim, daily), "guess", { word: "pumpkin" });
    expect(game.seats[0].result).toBe("won");
    expect((await kim.get(`/games/lingo/${game.id}/share`)).text).toMatch(/^Parlor Lingo #304\n/);
  });
});

test("from any day on, a member is shown just the days that they have finished", async () => {
  const finished = [];
  async function expectShown() {
    for (const from of [1, 2, 3, 4, 5]) {
      const shown = (await itemsOf(kim, daily, `puzzles?from=${from}`)).map(({ puzzle }) => puzzle);
      expect([from, shown]).toEqual([from, finished.filter((day) => day >= from).sort()]);
    }
  }
  onDay(4);
  await expectShown();
  const games = {};
  // A day's first mention begins its game, and its second ends it.
  for (const puzzle of [2, 2, 4, 1, 1, 3, 4, 3]) {
    if (games[puzzle]) finished.push((await play(kim, games[puzzle], "quit")).challenge.puzzle);
    else games[puzzle] = await begin(kim, daily, { puzzle });
    await expectShown();
  }
});
