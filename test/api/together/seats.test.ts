import { startParlor } from "../../support/parlor";
import { outcome, play } from "../../support/playing";
import {
  historyOf,
  mark,
  PHRASE,
  read,
  resultsOf,
  ticTacToe,
  totalOf,
  typesOf,
  wheel,
  WRONG,
  X_WINS,
} from "../../support/tables";

let api;
beforeAll(async () => (api = await startParlor()));

const INVITING = { opponents: ["invited"] };
const kindsOf = ({ seats }) => seats.map(({ kind }) => kind);

describe("opponents", () => {
  test.each([
    ["tic-tac-toe", { opponents: [] }],
    ["tic-tac-toe", { opponents: ["local", "local"] }],
    ["tic-tac-toe", { opponents: ["robot"] }],
    ["wheel-of-fortune", { opponents: Array(6).fill("computer") }],
    ["wheel-of-fortune", { rounds: 0 }],
    ["wheel-of-fortune", { rounds: 13 }],
    ["wheel-of-fortune", { rounds: 2, answer: PHRASE }],
    ["hangman", { opponents: Array(6).fill("local") }],
    ["lingo", { rounds: 13 }],
  ])("%s refuses %j", async (game, options) => {
    expect(outcome(await api.post(`/games/${game}`, options))).toBe("400 invalid-request");
  });

  test("six seats of mixed kinds keep their order, and guests fill the open ones", async () => {
    const opponents = ["computer", "invited", "local", "invited", "computer"];
    const { game, players } = await wheel(api, opponents);
    const [ada, first, second] = players.map(({ id }) => id);
    expect(game).toMatchObject({ status: "active", turn: 0, options: { opponents } });
    expect(kindsOf(game)).toEqual(["human", "computer", "human", "human", "human", "computer"]);
    expect(game.seats.map((seat) => seat.playerId)).toEqual([ada, null, first, null, second, null]);
  });
});

describe("an invitation", () => {
  test("takes a token, to make and to accept", async () => {
    const made = await api.post("/games/tic-tac-toe", { opponents: ["invited"] });
    expect(outcome(made)).toBe("401 unauthorized");
    const { path, invite } = await (await api.newPlayer()).start("tic-tac-toe", INVITING);
    expect(outcome(await api.post(`${path}/join`, { invite }))).toBe("401 unauthorized");
  });

  test("waits until one invite has filled every open seat", async () => {
    const [ada, ben, cy, late] = await Promise.all(["Ada", "Ben", "Cy", "Di"].map(api.newPlayer));
    const game = await ada.start("wheel-of-fortune", { opponents: ["invited", "invited"] });
    const { invite, path } = game;
    expect(game).toMatchObject({ status: "waiting", turn: null, actions: ["join", "quit"] });
    expect(kindsOf(game)).toEqual(["human", "open", "open"]);
    expect(outcome(await ada.post(`${path}/spin`))).toBe("409 game-not-started");

    const half = await play(ben, game, "join", { invite });
    expect(half).toMatchObject({
      status: "waiting",
      version: 2,
      actions: ["join", "start", "leave", "quit"],
    });
    expect(half.events).toEqual([{ version: 2, type: "joined", seat: 1 }]);
    expect((await read(ada, game)).invite).toBe(invite);

    const full = await play(cy, game, "join", { invite });
    expect(full).toMatchObject({ status: "active", version: 3, turn: 0 });
    expect(full.seats.map(({ name }) => name)).toEqual(["Ada", "Ben", "Cy"]);
    expect(outcome(await late.post(`${path}/join`, { invite }))).toBe("409 game-full");
  });

  test("joining again changes nothing, and takes no second seat", async () => {
    const [ada, ben] = [await api.newPlayer(), await api.newPlayer()];
    const game = await ada.start("wheel-of-fortune", { opponents: ["invited", "invited"] });
    const { invite } = game;
    const joined = await play(ben, game, "join", { invite });
    expect(await play(ben, game, "join", { invite })).toEqual(joined);
    expect(await play(ada, game, "join", { invite })).toEqual({
      ...joined,
      invite,
      joinCode: game.joinCode,
    });
  });

  test("quitting while it waits ends the game with no results", async () => {
    const [ada, ben] = [await api.newPlayer(), await api.newPlayer()];
    const { path, invite, ...game } = await ada.start("tic-tac-toe", INVITING);
    const ended = await play(ada, game, "quit");
    expect(ended.status).toBe("finished");
    expect(ended.events.at(-1)).toMatchObject({ type: "game-ended", results: [null, null] });
    expect((await totalOf(ada)).played).toBe(0);
    expect(outcome(await ben.post(`${path}/join`, { invite }))).toBe("409 game-over");
  });

  test("two friends play in turn, without hints, and both are scored, unranked", async () => {
    const { game, players } = await ticTacToe(api);
    const [ada, ben] = players;
    expect(game).toMatchObject({ actions: ["move", "quit"], ranked: false, deadline: null });
    expect(outcome(await ada.post(`${game.path}/hint`))).toBe("409 action-not-allowed");
    expect(resultsOf(await mark(players, game, X_WINS))).toEqual(["won", "lost"]);
    expect(await totalOf(ada)).toEqual({ played: 1, won: 1, lost: 0, drawn: 0 });
    expect(await totalOf(ben)).toEqual({ played: 1, won: 0, lost: 1, drawn: 0 });
    expect((await ben.get("/me/games")).body.items).toMatchObject([{ id: game.id }]);
  });
});

describe("a local seat", () => {
  test("is played by whoever has the id of a game without a token", async () => {
    const game = await api.start("tic-tac-toe", { opponents: ["local"] });
    expect(kindsOf(game)).toEqual(["human", "human"]);
    expect(game.actions).toContain("hint");
    expect(resultsOf(await mark([api, api], game, X_WINS))).toEqual(["won", "lost"]);
  });

  test("quits when it is on turn", async () => {
    const game = await api.start("tic-tac-toe", { opponents: ["local"] });
    await play(api, game, "move", X_WINS[0]);
    expect(resultsOf(await play(api, game, "quit"))).toEqual(["won", "lost"]);
  });

  test("is the maker's, not a guest's, and keeps the game off every scoreboard", async () => {
    const { game, players } = await wheel(api, ["local", "invited"]);
    const [ada, ben] = players;
    await play(ada, game, "solve", WRONG);
    expect(outcome(await ben.post(`${game.path}/spin`))).toBe("409 not-your-turn");
    await play(ada, game, "solve", WRONG);
    expect(outcome(await ada.post(`${game.path}/spin`))).toBe("409 not-your-turn");
    const ended = await play(ben, game, "solve", { answer: PHRASE });
    expect(resultsOf(ended)).toEqual(["lost", "lost", "won"]);
    for (const player of players) expect((await totalOf(player)).played).toBe(0);
  });
});

describe("quitting among several", () => {
  test("loses at once, out of turn too, and the others play on past that seat", async () => {
    const { game, players } = await wheel(api, ["invited", "invited"]);
    const [ada, ben, cy] = players;
    const left = await play(ben, game, "quit");
    expect(left).toMatchObject({ status: "active", turn: 0 });
    expect(resultsOf(left)).toEqual([null, "lost", null]);
    expect((await totalOf(ben)).lost).toBe(1);
    expect(outcome(await ben.post(`${game.path}/quit`))).toBe("409 action-not-allowed");

    expect((await play(ada, game, "solve", WRONG)).turn).toBe(2);
    expect(resultsOf(await play(cy, game, "quit"))).toEqual(["won", "lost", "lost"]);
  });

  test("on turn passes the turn, and drops the consonant that was owed", async () => {
    const { game, players } = await wheel(api, ["invited", "invited"]);
    await play(players[0], game, "spin");
    const left = await play(players[0], game, "quit");
    expect(left).toMatchObject({ turn: 1, state: { spin: null } });
    expect(typesOf(left.events)).toEqual(["quit", "turn-passed"]);
  });

  test("ends the game when no person is left", async () => {
    const { game, players } = await wheel(api, ["computer", "computer"]);
    const ended = await play(players[0], game, "quit");
    expect(ended).toMatchObject({ status: "finished", state: { answer: PHRASE } });
    expect(resultsOf(ended)).toEqual(["lost", "drawn", "drawn"]);
    expect(typesOf(await historyOf(api, game))).not.toContain("spun");
  });
});
