import { startParlor } from "../../support/parlor";
import { outcome, play, times } from "../../support/playing";
import { listen } from "../../support/streams";
import {
  clockAt,
  historyOf,
  read,
  resultsOf,
  ticTacToe,
  totalOf,
  wheel,
  WRONG,
  X_WINS,
} from "../../support/tables";
import { withoutTimer } from "../../support/races";
import { until } from "../../support/waiting";

const clock = clockAt("2026-03-04T12:00:00Z");
const TIMED = { turnSeconds: 30 };
const inSeconds = (seconds) => new Date(clock.time + seconds * 1000).toISOString();

let api;
beforeAll(async () => (api = await startParlor({ now: clock.now })));
afterEach(() => jest.restoreAllMocks());

test.each([
  [4, "400 invalid-request"],
  [5, "201"],
  [604_800, "201"],
  [604_801, "400 invalid-request"],
  [7.5, "400 invalid-request"],
])("turnSeconds %d gives %s", async (turnSeconds, expected) => {
  for (const game of ["tic-tac-toe", "wheel-of-fortune"]) {
    expect(outcome(await api.post(`/games/${game}`, { turnSeconds }))).toBe(expected);
  }
});

test("the clock starts with the game, restarts with each move, and stops at the end", async () => {
  const [ada, ben] = [await api.newPlayer(), await api.newPlayer()];
  const game = await ada.start("tic-tac-toe", { ...TIMED, opponents: ["invited"] });
  expect(game.deadline).toBeNull();
  clock.time += 3_600_000;
  expect((await play(ben, game, "join", { invite: game.invite })).deadline).toBe(inSeconds(30));
  clock.time += 29_999;
  expect((await play(ada, game, "move", X_WINS[0])).deadline).toBe(inSeconds(30));
  expect((await api.get(`${game.path}?format=text`)).text).toContain(inSeconds(30));
  expect((await play(ben, game, "quit")).deadline).toBeNull();
});

test("a hint, a refusal and another seat's quitting buy no time", async () => {
  const alone = await api.start("tic-tac-toe", TIMED);
  const { game, players } = await wheel(api, ["invited", "invited"], TIMED);
  clock.time += 10_000;
  expect((await play(api, alone, "hint")).deadline).toBe(alone.deadline);
  expect((await players[0].post(`${game.path}/buy-vowel`, { letter: "A" })).status).toBe(422);
  expect((await play(players[2], game, "quit")).deadline).toBe(game.deadline);
});

test("a deadline fires with nobody calling, and that seat has quit", async () => {
  const { game, players } = await ticTacToe(api, TIMED);
  const stream = await listen(api, game);
  await stream.next();
  clock.time += 30_000;
  expect(await stream.next()).toMatchObject({
    status: "finished",
    deadline: null,
    events: [
      { version: 3, type: "quit", seat: 0, reason: "timeout" },
      { version: 3, type: "game-ended", results: ["lost", "won"] },
    ],
  });
  expect(await totalOf(players[0])).toMatchObject({ played: 1, lost: 1 });
});

test("among several, the next seat gets a whole turn, however late the deadline fired", async () => {
  const { game } = await wheel(api, ["invited", "invited"], TIMED);
  clock.time += 3_600_000;
  const next = (await api.get(`${game.path}?after=${game.version}`)).body;
  expect(next).toMatchObject({ status: "active", turn: 1, deadline: inSeconds(30) });
  expect(resultsOf(next)).toEqual(["lost", null, null]);
});

describe("after a restart", () => {
  /** What `start` made on a server that was then down for an hour, and the server that follows it. */
  async function restartAfter(start) {
    const before = await startParlor({ now: clock.now });
    const made = await start(before);
    await before.stop();
    clock.time += 3_600_000;
    return { made, after: await startParlor({ now: clock.now, database: before.database }) };
  }

  test.each([
    [30, 30],
    [600, 60],
  ])("a missed turn of %i s is given again for %i s, once", async (turnSeconds, given) => {
    // More than one batch of them.
    const { made: games, after } = await restartAfter((before) =>
      times(110, () => before.start("tic-tac-toe", { turnSeconds })),
    );
    for (const game of games) {
      await until(async () => (await read(after, game)).deadline === inSeconds(given));
    }
    expect(await read(after, games[0])).toMatchObject({ status: "active", version: 1 });

    clock.time += given * 1000;
    const { events } = (await after.get(`${games[0].path}?after=1`)).body;
    expect(events).toMatchObject([{ version: 2, reason: "timeout" }, { type: "game-ended" }]);
    await after.stop();
  });

  test("a move that comes before the timer has looked is played", async () => {
    const after = await startParlor({ now: clock.now });
    await withoutTimer(after);
    const anHourAgo = () => clock.time - 3_600_000;
    const before = await startParlor({ now: anHourAgo, database: after.database });
    const game = await before.start("tic-tac-toe", TIMED);
    await before.stop();
    expect((await read(after, game)).deadline).toBe(game.deadline);
    const moved = await after.post(`${game.path}/move`, X_WINS[0], { "If-Match": '"1"' });
    expect([moved.status, moved.body.status]).toEqual([200, "active"]);
  });

  test("a search whose time ran out meanwhile is called off", async () => {
    const { made: game, after } = await restartAfter(async (before) =>
      (await before.newPlayer()).start("tic-tac-toe", { opponents: ["anyone"] }),
    );
    expect((await after.get(`${game.path}?after=1`)).body.status).toBe("finished");
  });
});

test("a second process extends no deadline, and enforces those of older games", async () => {
  const first = await startParlor({ now: clock.now });
  const game = await first.start("tic-tac-toe", TIMED);
  clock.time += 29_000;
  const second = await startParlor({ now: clock.now, database: first.database });
  await first.stop();
  expect((await read(second, game)).deadline).toBe(game.deadline);
  clock.time += 1000;
  expect(outcome(await second.post(`${game.path}/move`, X_WINS[0]))).toBe("409 game-over");
});

describe.each([
  ["before the timer has fired", false],
  ["after the timer has fired", true],
])("%s", (_, hasFired) => {
  async function runOut(game) {
    if (!hasFired) await withoutTimer(api);
    clock.time += 30_000;
    if (hasFired) await api.get(`${game.path}?after=${game.version}`);
  }

  test("a late move is refused, and the game is lost", async () => {
    const { game, players } = await ticTacToe(api, TIMED);
    await runOut(game);
    expect(outcome(await players[0].post(`${game.path}/move`, X_WINS[0]))).toBe("409 game-over");
    const ended = await read(api, game);
    expect(resultsOf(ended)).toEqual(["lost", "won"]);
    expect(ended.state.board.flat()).toEqual(Array(9).fill(null));
  });

  test.each([
    ["spin", 0, "409 not-your-turn"],
    ["quit", 0, "409 action-not-allowed"],
    ["rematch", 0, "409 game-not-over"],
    ["join", 0, "200"],
    ["spin", 1, "200"],
  ])("among several, %s by seat %d gives %s", async (action, seat, expected) => {
    const { game, players, invite } = await wheel(api, ["invited", "invited"], TIMED);
    await runOut(game);
    const body = action === "join" ? { invite } : undefined;
    expect(outcome(await players[seat].post(`${game.path}/${action}`, body))).toBe(expected);
    const quits = (await historyOf(api, game)).filter(({ type }) => type === "quit");
    expect(quits).toMatchObject([{ seat: 0, reason: "timeout" }]);
  });

  test("a player who is late and deletes themselves leaves no local seat behind", async () => {
    const { game, players } = await wheel(api, ["local", "invited", "invited"], TIMED);
    await runOut(game);
    expect((await players[0].delete("/me")).status).toBe(204);
    expect(resultsOf(await read(api, game))).toEqual(["lost", "lost", null, null]);
  });
});

test("on one device, a move that finds its seat out of time is not played for the next", async () => {
  const { game, players } = await wheel(api, ["local", "local"], TIMED);
  await withoutTimer(api);
  clock.time += 30_000;
  expect(outcome(await players[0].post(`${game.path}/solve`, WRONG))).toBe("409 not-your-turn");
  expect(await read(api, game)).toMatchObject({ turn: 1, version: game.version + 1 });
});
