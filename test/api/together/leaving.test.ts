import { startParlor } from "../../support/parlor";
import { outcome, pathOf, play } from "../../support/playing";
import { listen } from "../../support/streams";
import { PHRASE, read, resultsOf, ticTacToe, totalOf, wheel, X_WINS } from "../../support/tables";
import { holdWrites } from "../../support/races";

let api;
beforeAll(async () => (api = await startParlor()));
afterEach(() => jest.restoreAllMocks());

const leave = async (player) => expect((await player.delete("/me")).status).toBe(204);

test.each([0, 1])("seat %d leaves a game of two, and the other sees itself win", async (seat) => {
  const { game, players } = await ticTacToe(api);
  const [gone, other] = seat === 0 ? players : players.toReversed();
  const stream = await listen(other, game);
  await leave(gone);

  const { events } = (await stream.through(3)).at(-1);
  expect(events).toMatchObject([{ type: "quit", seat }, { type: "game-ended" }]);
  expect(await totalOf(other)).toMatchObject({ played: 1, won: 1 });
  expect((await read(api, game)).seats[seat]).toMatchObject({ name: null, result: "lost" });
  expect(outcome(await other.post(`${game.path}/rematch`))).toBe("409 action-not-allowed");
});

test("the others play on without the maker, whose game doesn't fall open to all", async () => {
  const { game, players } = await wheel(api, ["invited", "invited"]);
  await leave(players[0]);
  expect(outcome(await api.post(`${game.path}/quit`))).toBe("401 unauthorized");
  const ended = await play(players[1], game, "solve", { answer: PHRASE });
  expect(resultsOf(ended)).toEqual(["lost", "won", "lost"]);
  expect(await totalOf(players[2])).toMatchObject({ played: 1, lost: 1 });
});

test("a player who had already quit leaves the game as it is", async () => {
  const { game, players } = await wheel(api, ["invited", "invited"]);
  const { version } = await play(players[1], game, "quit");
  await leave(players[1]);
  expect(await read(api, game)).toMatchObject({ status: "active", version });
});

test("the maker's local seats leave too", async () => {
  const { game, players } = await wheel(api, ["local", "invited", "local", "invited"]);
  await leave(players[0]);
  const left = await read(api, game);
  expect([left.turn, resultsOf(left)]).toEqual([2, ["lost", "lost", null, "lost", null]]);
});

test("a waiting game and a waiting rematch are called off", async () => {
  const { game, players } = await ticTacToe(api);
  const [ada, ben] = players;
  await play(ada, game, "quit");
  const waiting = [
    await play(ada, game, "rematch"),
    await ben.start("tic-tac-toe", { opponents: ["invited"] }),
  ];
  await leave(ben);
  for (const called of waiting) {
    const off = await read(api, called);
    expect([off.status, resultsOf(off)]).toEqual(["finished", [null, null]]);
  }
});

test("their name is gone from the other's list, text and replayed reply", async () => {
  const { game, players } = await ticTacToe(api);
  const [ada, ben] = players;
  const ask = () =>
    Promise.all([
      ada.post(`${game.path}/move`, X_WINS[0], { "Idempotency-Key": "opening" }),
      ada.get(`${game.path}?format=text`),
      ada.get("/me/games"),
    ]);
  const naming = (replies) => replies.map(({ status, text }) => [status, text.includes(ben.name)]);
  expect(naming(await ask())).toEqual(Array(3).fill([200, true]));
  await leave(ben);
  expect(naming(await ask())).toEqual(Array(3).fill([200, false]));
});

test("a join that was on its way doesn't seat a player who has gone", async () => {
  const other = await startParlor({ database: api.database });
  const [ada, ben] = [await api.newPlayer(), await other.newPlayer()];
  const game = await ada.start("tic-tac-toe", { opponents: ["invited"] });
  const hold = holdWrites(other);
  const joining = ben.post(`${pathOf(game)}/join`, { invite: game.invite });
  await hold.decided();
  await api.send("DELETE", "/me", undefined, { Authorization: `Bearer ${ben.token}` });
  await hold.release();
  expect(outcome(await joining)).toBe("401 unauthorized");
  expect(await read(api, game)).toMatchObject({ status: "waiting", version: 1 });
});
