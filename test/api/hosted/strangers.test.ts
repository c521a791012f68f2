import { startParlor } from "../../support/parlor";
import { outcome, pathOf, play, times } from "../../support/playing";
import { act, changesOf } from "../../support/seating";
import { clockAt, mark, read, resultsOf, totalOf, WRONG, X_WINS } from "../../support/tables";
import { findMatch } from "../../../src/storage/games/read";

// What keeps a game among strangers fair. How they find each other is in anyone.test.ts.

const WHEEL = "wheel-of-fortune";
const clock = clockAt("2030-06-01T12:00:00Z");
let api;
beforeAll(async () => (api = await startParlor({ now: clock.now })));

const strangers = (count) => times(count, (n) => api.newPlayer(`Stranger ${n}`));
const idsAt = ({ seats }) => seats.map(({ playerId }) => playerId);

async function ask(player, name, size, options = {}) {
  const opponents = Array(size - 1).fill("anyone");
  return (await player.post(`/games/${name}`, { opponents, ...options })).body;
}

async function meet(name, size, options = {}, given?) {
  const players = given ?? (await strangers(size));
  let game;
  for (const player of players) game = await ask(player, name, size, options);
  return { game, players };
}

async function runOut(game) {
  clock.time = Date.parse(game.deadline);
  return (await api.get(`${pathOf(game)}?after=${game.version}`)).body;
}

async function solve(players, game) {
  const { answer } = (await findMatch(api.parlor.db, game.id)).state.puzzle;
  return play(players[game.turn], game, "solve", { answer });
}

describe("a stranger who never came", () => {
  test.each([0, 1])("calls off a game for two, after %i moves", async (moves) => {
    const { game, players } = await meet("tic-tac-toe", 2);
    const last = moves ? await play(players[game.turn], game, "move", X_WINS[0]) : game;
    const ended = await runOut(last);
    expect(ended.status).toBe("finished");
    expect(ended.seats[last.turn].left).toBe("timeout");
    expect([...resultsOf(ended), ...changesOf(ended)]).toEqual([null, null, null, null]);
    for (const player of players) expect((await totalOf(player)).played).toBe(0);
  });

  test("is not someone who has moved", async () => {
    const { game, players } = await meet("tic-tac-toe", 2, { first: "x" });
    expect(changesOf(await runOut(await mark(players, game, X_WINS.slice(0, 2))))).toEqual([
      -158, 158,
    ]);
  });

  test.each(["quit", "pass"])(
    "leaves the others to play on, with onTimeout %s",
    async (onTimeout) => {
      const { game, players } = await meet(WHEEL, 3, { onTimeout });
      const absent = players[game.turn];
      const next = await runOut(game);
      expect(next).toMatchObject({ status: "active", turn: (game.turn + 1) % 3 });
      expect(outcome(await act(absent, game, "quit"))).toBe("409 action-not-allowed");

      const passed = await play(players[next.turn], game, "solve", WRONG);
      const back = await play(players[passed.turn], game, "solve", { answer: "STILL NOT IT" });
      expect(back.turn).toBe(next.turn);
      const ended = await solve(players, back);
      const inOrder = [game.turn, next.turn, passed.turn].map((seat) => ended.seats[seat]);
      expect(inOrder).toMatchObject([
        { result: null, left: "timeout", ratingChange: null },
        { result: "won", ratingChange: 158 },
        { result: "lost", ratingChange: -158 },
      ]);
      expect((await totalOf(absent)).played).toBe(0);
    },
  );

  test("can be deleted while the others play on", async () => {
    const { game, players } = await meet(WHEEL, 3);
    const next = await runOut(game);
    expect((await players[game.turn].delete("/me")).status).toBe(204);
    expect((await solve(players, next)).status).toBe("finished");
  });

  test("loses as usual once the only other has won a round", async () => {
    const { game, players } = await meet(WHEEL, 2, { rounds: 2 });
    const second = await solve(players, game);
    expect(second.turn).toBe(1 - game.turn);
    const { seats } = await runOut(second);
    expect(seats[second.turn]).toMatchObject({ result: "lost", ratingChange: -158 });
  });
});

describe("who opens", () => {
  async function openersOf(name, options, games) {
    const players = await strangers(2);
    const openers = new Set();
    for (let count = 0; count < games && openers.size < 2; count++) {
      const { game } = await meet(name, 2, options, players);
      openers.add(game.turn);
      await play(players[0], game, "quit");
    }
    return [...openers].sort();
  }

  test.each(["tic-tac-toe", WHEEL])("is drawn in %s", async (name) => {
    expect(await openersOf(name, {}, 40)).toEqual([0, 1]);
  });

  test("is whom they asked for", async () => {
    expect(await openersOf("tic-tac-toe", { first: "o" }, 8)).toEqual([1]);
  });
});

describe("the first to ask", () => {
  test("can't start the game", async () => {
    const players = await strangers(2);
    const { game } = await meet(WHEEL, 3, { turnSeconds: 21 }, players);
    expect(game.actions).toEqual(["leave", "quit"]);
    expect(outcome(await act(players[0], game, "start"))).toBe("403 forbidden");
  });

  test.each([
    ["quits", 22, (player, game) => play(player, game, "quit")],
    ["leaves", 23, (player, game) => play(player, game, "leave")],
    ["is deleted", 24, (player) => player.delete("/me")],
  ])("%s, and the others play without them", async (_, turnSeconds, go) => {
    const [ann, ben, cy, dee] = await strangers(4);
    const { game: waiting } = await meet(WHEEL, 3, { turnSeconds }, [ann, ben]);
    await go(ann, waiting);
    expect(idsAt(await read(api, waiting))).toEqual([null, ben.id, null]);

    const { game } = await meet(WHEEL, 3, { turnSeconds }, [cy, dee]);
    expect(game).toMatchObject({ id: waiting.id, status: "active", rated: true });
    await solve([cy, ben, dee], game);
    for (const action of ["quit", "rematch"]) {
      expect([401, 403]).toContain((await act(ann, game, action)).status);
    }
    for (const player of [ben, cy]) await play(player, game, "rematch");
    expect((await play(dee, game, "rematch")).status).toBe("active");
  });
});

describe("a search", () => {
  test.each(["quit", "leave"])(
    "ends with the last one's %s, and has no rematch",
    async (action) => {
      const [ann, ben] = await strangers(2);
      const { game } = await meet(WHEEL, 3, { turnSeconds: 25 }, [ann, ben]);
      await play(ann, game, action);
      expect(await play(ben, game, action)).toMatchObject({ status: "finished", actions: [] });
      expect(outcome(await act(ben, game, "rematch"))).toBe("409 action-not-allowed");
    },
  );

  test("that ran out of time has no rematch", async () => {
    const { game, players } = await meet(WHEEL, 3, { turnSeconds: 26 }, await strangers(2));
    expect(await runOut(game)).toMatchObject({ status: "finished", actions: [] });
    expect(outcome(await act(players[0], game, "rematch"))).toBe("409 action-not-allowed");
  });
});
