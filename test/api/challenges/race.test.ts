import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import pg from "pg";
import { checkValue } from "../../support/contract";
import { POSTGRES_URL } from "../../support/database";
import { collide, holdWrites } from "../../support/races";
import { untilOpenStreams, WITH_METRICS } from "../../support/streams";
import { until } from "../../support/waiting";
import { begin as openResponse } from "../../support/wire";
import { begin, giveUp, itemsOf, setChallenge, win } from "../../support/challenges";
import { enrol, newGroup, newMember } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { badFields, outcome, pagesOf, times } from "../../support/playing";
import { clockAt } from "../../support/tables";

const WORDS = ["comet", "orbit"];

const clock = clockAt("2030-01-07T09:00:00Z");
let api, elsewhere, group, owner, race;
beforeAll(async () => {
  api = await startParlor({ now: clock.now, env: WITH_METRICS });
  elsewhere = await startParlor({ now: clock.now, database: api.database });
});
beforeEach(async () => {
  group = await newGroup(api);
  owner = group.owner;
  race = await setChallenge(group, WORDS, { pace: "host" });
});
afterEach(() => jest.restoreAllMocks());

const next = () => owner.at(elsewhere).post(`${race.path}/next`);

/** The messages of a challenge's stream so far, each checked against the document. */
async function watch({ path }) {
  const response = await openResponse(api.url, "GET", `${path}/events`);
  let text = "";
  response.setEncoding("utf8").on("data", (chunk) => (text += chunk));
  const messages = () =>
    [...text.matchAll(/^data: (.*)\n\n/gm)].map(([, data]) => JSON.parse(data));
  async function reaches(wanted) {
    await until(() => isDeepStrictEqual({ ...messages().at(-1), ...wanted }, messages().at(-1)));
    checkValue({ $ref: "#/components/schemas/ChallengePulse" }, messages().at(-1));
  }
  return { response, messages, reaches };
}

test("forty pupils get each puzzle when the teacher says, and a projector follows", async () => {
  const pupils = await enrol(group, ...Array.from({ length: 40 }, (_, n) => `Pupil ${n}`));
  const projector = await watch(race);
  await projector.reaches({
    version: 1,
    status: "open",
    currentPuzzle: null,
    playing: 0,
    finished: 0,
  });
  expect(outcome(await pupils[0].post(`${race.path}/play`))).toBe("409 challenge-not-open");

  await next();
  const clients = pupils.map((pupil, n) => pupil.at([api, elsewhere][n % 2]));
  const games = await times(40, (n) => begin(clients[n], race));
  await times(30, (n) => win(clients[n], games[n], WORDS));
  await projector.reaches({ version: 2, currentPuzzle: 1, playing: 10, finished: 30 });
  expect(await itemsOf(owner, race, "standings?limit=100")).toHaveLength(30);

  await next();
  await projector.reaches({ currentPuzzle: 2, playing: 0, finished: 0 });
  expect((await next()).body).toMatchObject({ status: "closed", currentPuzzle: null });
  await projector.reaches({ status: "closed" });
  expect([outcome(await next()), outcome(await pupils[0].post(`${race.path}/play`))]).toEqual(
    Array(2).fill("409 challenge-closed"),
  );
  expect((await owner.get(`${group.path}/challenges?status=closed`)).body.items).toHaveLength(1);

  await owner.delete(race.path);
  await once(projector.response, "end");
  await untilOpenStreams(api, 0);
});

test("at their own pace the stream counts members, and the clock closes it", async () => {
  const [ann, ben] = await enrol(group, "Ann", "Ben");
  const homework = await setChallenge(group, WORDS, {
    closesAt: new Date(clock.time + 1000).toISOString(),
  });
  for (const pupil of [ann, ann, ben]) await giveUp(pupil, homework);
  const stream = await watch(homework);
  await stream.reaches({ status: "open", playing: 1, finished: 1 });
  clock.time += 1000;
  await stream.reaches({ status: "closed", version: 1 });
  expect(stream.messages()).toHaveLength(2);
  expect(outcome(await owner.post(`${homework.path}/next`))).toBe("409 action-not-allowed");
  stream.response.destroy();
});

test("whoever comes late or reloads carries on, and a game that the host has left behind is late", async () => {
  const [ann] = await enrol(group, "Ann");
  await next();
  const first = await begin(ann, race);
  await next();
  const second = await win(ann, await begin(ann, race), WORDS);
  expect(await ann.post(`${race.path}/play`)).toMatchObject({
    status: 200,
    body: { id: second.id, status: "finished" },
  });
  await win(ann, first, WORDS);
  expect((await itemsOf(ann, race, "results"))[0].games).toMatchObject([
    { late: true, points: 0 },
    { late: false, points: 9 },
  ]);
  const latecomer = await newMember(api, group);
  expect((await begin(latecomer, race)).challenge.puzzle).toBe(2);
  expect(badFields(await latecomer.post(`${race.path}/play`, { puzzle: 1 }))).toEqual([
    "/body/puzzle",
  ]);
});

test("equal points go by less time, counted from next, also across pages", async () => {
  const [quick, slow, dawdler, careless] = await enrol(
    group,
    "Quick",
    "Slow",
    "Dawdler",
    "Careless",
  );
  await next();
  await win(careless, await begin(careless, race), WORDS, "z");
  const begunEarly = await begin(slow, race);
  for (const pupil of [quick, slow, dawdler]) {
    clock.time += 1500;
    await win(pupil, pupil === slow ? begunEarly : await begin(pupil, race), WORDS);
  }
  for (const query of ["limit=1", "limit=3&puzzle=1"]) {
    const rows = (await pagesOf(owner, `${race.path}/standings?${query}`)).flat();
    expect(rows.map(({ rank, name }) => `${rank} ${name}`)).toEqual([
      "1 Quick",
      "2 Slow",
      "3 Dawdler",
      "4 Careless",
    ]);
  }
  expect((await itemsOf(dawdler, race, "results"))[0].games[0].seconds).toBe(4.5);
});

test.each([{ pace: "own" }, { pace: "own", shuffle: true }, { pace: "daily" }])(
  "with %j, however many calls race on two processes, a member has one game",
  async (fields) => {
    const [ann] = await enrol(group, "Ann");
    const challenge = await setChallenge(group, [...WORDS, "lunar", "solar"], fields);
    const replies = await collide([api, elsewhere], () =>
      times(8, (n) => ann.at([api, elsewhere][n % 2]).post(`${challenge.path}/play`)),
    );
    expect(replies.map(outcome).sort()).toEqual([...Array(7).fill("200"), "201"]);
    expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
    expect((await ann.get("/me/games")).body.items).toHaveLength(1);
  },
);

test("a puzzle that is set while its first game is being made is that game's", async () => {
  await next();
  const hold = holdWrites(api);
  const game = begin(owner, race);
  await hold.decided();
  expect(outcome(await owner.at(elsewhere).put(`${race.path}/puzzles/1`, { answer: "sun" }))).toBe(
    "200",
  );
  await hold.release();
  expect((await game).state.pattern).toBe("___");
});

(POSTGRES_URL ? test : test.skip)(
  "a move waits on no row of the group or the challenge",
  async () => {
    const [ann] = await enrol(group, "Ann");
    await next();
    await begin(owner, race);
    const holder = new pg.Client(api.database);
    await holder.connect();
    await holder.query(`BEGIN; UPDATE groups SET name = name; UPDATE challenges SET version = version;
                      UPDATE challenge_puzzles SET clue = clue`);
    const won = await begin(ann, race)
      .then((game) => win(ann, game, WORDS, "z"))
      .finally(() => holder.end());
    expect(won.status).toBe("finished");
  },
);

describe("a late win", () => {
  const totals = async () => [
    (await itemsOf(owner, race, "puzzles"))[0],
    ...(await itemsOf(owner, race, "results")),
    ...(await itemsOf(owner, race, "standings")),
    ...(await itemsOf(owner, race, "standings?puzzle=1")),
  ];

  test("after the host has moved on is in the member's games, and in no total of wins", async () => {
    const [ann] = await enrol(group, "Ann");
    await next();
    const game = await begin(ann, race);
    await next();
    await win(ann, game, WORDS);
    const noWin = { played: 1, won: 0 };
    expect(await totals()).toMatchObject([
      { ...noWin, wonByMisses: [] },
      { ...noWin, games: [{ result: "won", late: true }] },
      noWin,
      noWin,
    ]);
    await owner.delete(`${race.path}/results/${ann.id}`);
    expect((await totals())[0]).toMatchObject({ played: 0, won: 0, wonByMisses: [] });
  });

  test("on the puzzle that the host is still at is counted", async () => {
    const [ann] = await enrol(group, "Ann");
    await owner.patch(race.path, { closesAt: new Date(clock.time + 1000).toISOString() });
    await next();
    const game = await begin(ann, race);
    clock.time += 2000;
    await win(ann, game, WORDS);
    expect((await totals()).map(({ won }) => won)).toEqual([1, 1, 1, 1]);
  });
});
