import { startParlor } from "../../support/parlor";
import { outcome, play } from "../../support/playing";
import { eventsIn, listen, untilOpenStreams, WITH_METRICS } from "../../support/streams";
import { historyOf, mark, read, ticTacToe, typesOf, WRONG, X_WINS } from "../../support/tables";

let api;
beforeAll(async () => (api = await startParlor({ env: WITH_METRICS })));

const versionsOf = ({ events }) => events.map(({ version }) => version);

/** A game at version 4: started, joined, and two moves. */
async function underWay() {
  const { game, players } = await ticTacToe(api);
  return { players, path: game.path, game: await mark(players, game, X_WINS.slice(0, 2)) };
}

describe("an event stream", () => {
  test.each(["hangman", "wheel-of-fortune", "tic-tac-toe", "lingo"])(
    "sends the whole game of %s at once, and after each change, also once it has finished",
    async (name) => {
      const game = await api.start(name);
      const stream = await listen(api, game);
      expect(await stream.next()).toEqual(await read(api, game));
      for (const action of ["hint", "quit", "rematch"]) {
        await play(api, game, action);
        expect(await stream.next()).toEqual(await read(api, game));
      }
      stream.close();
    },
  );

  test("may be read from another origin, and is neither cached nor buffered", async () => {
    const headers = { Origin: "http://localhost:5173" };
    const stream = await listen(api, await api.start("hangman"), { headers });
    expect(stream.headers).toMatchObject({
      "access-control-allow-origin": "*",
      "cache-control": "no-store",
      "x-accel-buffering": "no",
    });
    stream.close();
  });

  test.each([
    ["the latest version's", {}, [4]],
    ["those since ?after=", { query: "?after=1" }, [2, 3, 4]],
    ["all, after 0", { query: "?after=0" }, [1, 2, 3, 4]],
    ["those since Last-Event-ID", { query: "?after=0", headers: { "Last-Event-ID": "2" } }, [3, 4]],
    ["all, since Last-Event-ID 0", { headers: { "Last-Event-ID": "0" } }, [1, 2, 3, 4]],
    ["none for a client that is up to date", { headers: { "Last-Event-ID": "4" } }, []],
    ["none for a client that claims to be ahead", { query: "?after=9" }, []],
  ])("the first message's events are %s", async (_, request, versions) => {
    const stream = await listen(api, (await underWay()).game, request);
    const first = await stream.next();
    expect([first.version, versionsOf(first)]).toEqual([4, versions]);
    stream.close();
  });

  test("a client that keeps dropping during play misses nothing and sees nothing twice", async () => {
    const game = await api.start("wheel-of-fortune", { opponents: ["local"] });
    const moves = 30;
    const playing = (async () => {
      for (let move = 0; move < moves; move++) await play(api, game, "solve", WRONG);
    })();

    const seen = [];
    for (let last = 0; last <= moves; last = seen.at(-1).version) {
      const stream = await listen(api, game, { headers: { "Last-Event-ID": String(last) } });
      seen.push(...(await stream.through(last + 1)));
      stream.close();
    }
    await playing;
    expect(eventsIn(seen)).toEqual(await historyOf(api, game));
  });

  test("moves that come at once reach every listener in order", async () => {
    const game = await api.start("hangman", { answer: "QUIZ", maxWrongGuesses: 25 });
    const streams = await Promise.all([1, 2, 3].map(() => listen(api, game)));
    await Promise.all([..."ABCDEFGH"].map((letter) => play(api, game, "guess", { letter })));
    for (const stream of streams) {
      expect(eventsIn(await stream.through(9))).toEqual(await historyOf(api, game));
      stream.close();
    }
  });

  test("a refusal sends nothing, and a name can't forge a frame", async () => {
    const name = "data: {} id: 99 \\n\\n";
    const player = await api.newPlayer(name);
    const game = await player.start("tic-tac-toe");
    const stream = await listen(api, game);
    expect((await stream.next()).seats[0].name).toBe(name);
    expect((await api.post(`${game.path}/quit`)).status).toBe(401);
    await play(player, game, "move", X_WINS[0]);
    expect(typesOf((await stream.next()).events)).toEqual(["marked", "marked"]);
    stream.close();
  });

  test("a bad request is refused before any stream begins, and HEAD opens none", async () => {
    const { path, id } = await api.start("hangman");
    const outcomes = await Promise.all([
      api.get(`${path}/events?after=-1`),
      api.get(`${path}/events`, { "Last-Event-ID": "soon" }),
      api.get(`${path}/events`, { Authorization: "Bearer wrong" }),
      api.get(`/games/lingo/${id}/events`),
      api.get("/games/hangman/nothing/events"),
      api.send("HEAD", `${path}/events`),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual([400, 400, 401, 404, 404, 200]);
    await untilOpenStreams(api, 0);
  });
});

describe("a long poll", () => {
  beforeEach(() => untilOpenStreams(api, 0));

  test("that is behind gets every event since its version at once", async () => {
    const { path } = await underWay();
    const { body, headers } = await api.get(`${path}?after=1&wait=60`);
    expect([headers.etag, versionsOf(body)]).toEqual(['"4"', [2, 3, 4]]);
  });

  test("waits for the next move, as JSON or as text", async () => {
    const { game, path, players } = await underWay();
    const polls = [api.get(`${path}?after=4`), api.get(`${path}?after=4&format=text`)];
    await untilOpenStreams(api, 2);
    const moved = await mark(players, game, [X_WINS[2]]);
    expect((await polls[0]).body).toEqual(moved);
    expect((await polls[1]).text).toContain("x | x |");
  });

  test("that is ahead of the game waits until the game has passed it", async () => {
    const { game, path, players } = await underWay();
    const poll = api.get(`${path}?after=5`);
    await untilOpenStreams(api, 1);
    await mark(players, game, X_WINS.slice(2, 4));
    expect(versionsOf((await poll).body)).toEqual([6]);
  });

  test.each([0, 1])("that times out after %d s gives the game with no events", async (wait) => {
    const { game, path } = await underWay();
    expect((await api.get(`${path}?after=4&wait=${wait}`)).body).toEqual({ ...game, events: [] });
  });

  test("waits 25 s unless told otherwise", async () => {
    const game = await api.start("hangman");
    const timers = jest.spyOn(globalThis, "setTimeout");
    const poll = api.get(`${game.path}?after=1`);
    await untilOpenStreams(api, 1);
    await play(api, game, "quit");
    await poll;
    expect(timers).toHaveBeenCalledWith(expect.any(Function), 25_000);
    timers.mockRestore();
  });

  test.each(["after=1&wait=61", "after=1&wait=-1", "after=x", "after=1.5", "after=1e30"])(
    "refuses ?%s",
    async (query) => {
      const { path } = await api.start("hangman");
      expect(outcome(await api.get(`${path}?${query}`))).toBe("400 invalid-request");
    },
  );
});
