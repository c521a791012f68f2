import { startParlor } from "../../support/parlor";
import { outcome, play } from "../../support/playing";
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

test("deadlines that passed while the server was down fire when it is back", async () => {
  const before = await startParlor({ now: clock.now });
  // More than one batch of them.
  const starting = Array.from({ length: 110 }, () => before.start("tic-tac-toe", TIMED));
  const games = await Promise.all(starting);
  await before.stop();
  clock.time += 3_600_000;

  const after = await startParlor({ now: clock.now, database: before.database });
  for (const { path } of games) {
    const { events } = (await after.get(`${path}?after=1`)).body;
    expect(events).toMatchObject([{ version: 2, reason: "timeout" }, { type: "game-ended" }]);
  }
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
