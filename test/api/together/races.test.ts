import { clientOf, startParlor } from "../../support/parlor";
import { outcome, play } from "../../support/playing";
import { until } from "../../support/waiting";
import { eventsIn, listen, untilOpenStreams, WITH_METRICS } from "../../support/streams";
import {
  clockAt,
  historyOf,
  mark,
  read,
  resultsOf,
  ticTacToe,
  totalOf,
  typesOf,
  wheel,
  WRONG,
  X_WINS,
} from "../../support/tables";
import { collide, holdWrites, withoutTimer } from "../../support/races";

const clock = clockAt("2026-03-04T12:00:00Z");
const TIMED = { turnSeconds: 30 };

let one, two;
beforeAll(async () => {
  one = await startParlor({ now: clock.now });
  two = await startParlor({ now: clock.now, database: one.database, env: WITH_METRICS });
});
afterEach(() => jest.restoreAllMocks());

const via = (server, player) => clientOf(server.url, player.token);
const sorted = (replies) => replies.map(outcome).sort();

describe("two servers on one database", () => {
  test("stream each other's moves", async () => {
    const { game, players } = await ticTacToe(one);
    const streams = [await listen(one, game), await listen(two, game)];
    const ended = await mark([players[0], via(two, players[1])], game, X_WINS);
    const sinceTheJoin = (await historyOf(one, game)).slice(1);
    for (const stream of streams) {
      expect(eventsIn(await stream.through(ended.version))).toEqual(sinceTheJoin);
      stream.close();
    }
  });

  test("wake each other's long polls", async () => {
    const game = await one.start("hangman");
    await untilOpenStreams(two, 0);
    const poll = two.get(`${game.path}?after=1`);
    await untilOpenStreams(two, 1);
    const ended = await play(one, game, "quit");
    expect((await poll).body).toEqual(ended);
  });

  test("fire a deadline once when both come upon it", async () => {
    const { game, players } = await ticTacToe(one, TIMED);
    await collide([one, two], () => (clock.time += 30_000));
    expect(typesOf(await historyOf(two, game)).slice(2)).toEqual(["quit", "game-ended"]);
    for (const player of players) expect((await totalOf(player)).played).toBe(1);
  });

  test("refuse a move that was decided in time, if the deadline was stored first", async () => {
    const { game, players } = await ticTacToe(one, TIMED);
    const hold = holdWrites(one);
    const move = players[0].post(`${game.path}/move`, X_WINS[0]);
    await hold.decided();
    clock.time += 30_000;
    await two.get(`${game.path}?after=${game.version}`);
    await hold.release();
    expect(outcome(await move)).toBe("409 game-over");
    expect(typesOf(await historyOf(two, game)).slice(2)).toEqual(["quit", "game-ended"]);
  });

  test("don't play a late move for the next local seat when the other enforced the deadline", async () => {
    const { game, players } = await wheel(one, ["local", "local"], TIMED);
    await withoutTimer(one);
    const [here, there] = [holdWrites(one), holdWrites(two)];
    clock.time += 30_000;
    const move = players[0].post(`${game.path}/solve`, WRONG);
    await Promise.all([here.decided(), there.decided()]);
    await there.release();
    await here.release();
    expect(outcome(await move)).toBe("409 not-your-turn");
    await play(players[0], game, "quit");
  });
});

describe.each([
  ["within one server", () => [one, one]],
  ["across two servers", () => [one, two]],
])("%s", (_, pick) => {
  /** Each player posts at the same moment, through the servers in turn. */
  function allPost(players, path, body?, headers?) {
    const servers = pick();
    const post = (player, index) => via(servers[index % 2], player).post(path, body, headers);
    return collide(servers, () => Promise.all(players.map(post)));
  }

  test("ten players join for the last seat, and one gets it", async () => {
    const [ada, ...ten] = await Promise.all(Array.from({ length: 11 }, () => one.newPlayer()));
    const game = await ada.start("tic-tac-toe", { opponents: ["invited"] });
    const replies = await allPost(ten, `${game.path}/join`, { invite: game.invite });
    expect(sorted(replies)).toEqual(["200", ...Array(9).fill("409 game-full")]);

    const winner = ten[replies.findIndex(({ status }) => status === 200)];
    expect(await read(one, game)).toMatchObject({
      version: 2,
      seats: [{}, { playerId: winner.id }],
    });
    for (const player of ten) {
      expect((await player.get("/me/games")).body.items).toHaveLength(player === winner ? 1 : 0);
    }
  });

  test("both ask for a rematch at once, and one game results", async () => {
    const { game, players } = await ticTacToe(one);
    await play(players[0], game, "quit");
    const replies = await allPost(players, `${game.path}/rematch`);
    expect(sorted(replies)).toEqual(["200", "201"]);

    const { rematchId } = await read(one, game);
    expect(replies.map(({ body }) => body.id)).toEqual([rematchId, rematchId]);
    for (const player of players) {
      const { items } = (await player.get("/me/games")).body;
      expect(items.map(({ id }) => id).sort()).toEqual([game.id, rematchId].sort());
      expect(items.find(({ id }) => id === rematchId).status).toBe("active");
    }
  });

  test("a move stored as its deadline falls stands, and the deadline doesn't", async () => {
    const [mover, other] = pick();
    const { game, players } = await ticTacToe(one, TIMED);
    const hold = holdWrites(mover);
    const rival = other === mover ? null : holdWrites(other);
    if (!rival) await withoutTimer(two);

    clock.time += 29_999;
    const move = players[0].post(`${game.path}/move`, X_WINS[0]);
    await hold.decided();
    const looks = jest.spyOn(mover.parlor, "queue");
    clock.time += 1;
    await (rival ? rival.decided() : until(() => looks.mock.calls.length > 0));
    await hold.release();
    await rival?.release();

    expect((await move).status).toBe(200);
    // This waits its turn behind the timer.
    await play(players[1], game, "quit");
    expect((await historyOf(one, game)).slice(2)).toMatchObject([
      { type: "marked", seat: 0 },
      { type: "quit", seat: 1, reason: "asked" },
      { type: "game-ended" },
    ]);
  });

  test("a move sent as its deadline falls is refused, and the deadline stands once", async () => {
    const { game, players } = await ticTacToe(one, TIMED);
    clock.time += 30_000;
    const posts = pick().map((server) =>
      via(server, players[0]).post(`${game.path}/move`, X_WINS[0]),
    );
    expect(sorted(await Promise.all(posts))).toEqual(["409 game-over", "409 game-over"]);
    expect(typesOf(await historyOf(one, game)).slice(2)).toEqual(["quit", "game-ended"]);
  });

  test("a winning move sent six times is scored once", async () => {
    const { game, players } = await ticTacToe(one);
    await mark(players, game, X_WINS.slice(0, 4));
    const replies = await allPost(Array(6).fill(players[0]), `${game.path}/move`, X_WINS[4]);
    expect(sorted(replies)).toEqual(["200", ...Array(5).fill("409 game-over")]);
    expect(await totalOf(players[0])).toMatchObject({ played: 1, won: 1 });
    expect(await totalOf(players[1])).toMatchObject({ played: 1, lost: 1 });
  });

  test("both quit at once, and one has won", async () => {
    const { game, players } = await ticTacToe(one);
    expect(sorted(await allPost(players, `${game.path}/quit`))).toEqual(["200", "409 game-over"]);
    const results = resultsOf(await read(one, game));
    expect(results.toSorted()).toEqual(["lost", "won"]);
    for (const [seat, result] of results.entries()) {
      expect(await totalOf(players[seat])).toMatchObject({ played: 1, [result]: 1 });
    }
  });

  test("a ranked result retried under one key is on the leaderboard once", async () => {
    const ada = await one.newPlayer();
    const { path } = await ada.start("hangman");
    const key = { "Idempotency-Key": "giving-up" };
    const replies = await allPost(Array(4).fill(ada), `${path}/quit`, undefined, key);
    expect(sorted(replies)).toEqual(["200", "200", "200", "200"]);
    const { items } = (await two.get("/leaderboards/hangman")).body;
    expect(items.find(({ playerId }) => playerId === ada.id)).toMatchObject({ played: 1 });
  });
});
