import { findMatch } from "../../../src/storage/games/read";
import { clientOf, startParlor } from "../../support/parlor";
import {
  badFields,
  followHints,
  GAMES,
  guessEach,
  outcome,
  pagesOf,
  pathOf,
  play,
  times,
  upload,
} from "../../support/playing";

let api, ada;
beforeAll(async () => {
  api = await startParlor();
});
beforeEach(async () => {
  ada = await api.newPlayer("Ada");
});

const scoreboardOf = async ({ id }) => (await api.get(`/players/${id}/scoreboard`)).body;

/** A ranked game has no set answer, so winning one takes a look in the database. */
async function secretOf({ id }) {
  const { state } = await findMatch(api.parlor.db, id);
  return (state.puzzle ?? state).answer;
}

const solve = async (game) => play(ada, game, "solve", { answer: await secretOf(game) });

describe("players", () => {
  test("the token is shown once, and anyone may read the rest", async () => {
    const { status, headers, body } = await api.post("/players", { name: " Ada " });
    expect(status).toBe(201);
    expect(body.id).not.toBe(ada.id);
    const profile = { id: body.id, name: "Ada", createdAt: expect.any(String) };
    expect((await api.get(headers.location)).body).toEqual(profile);
    expect((await clientOf(api.url, body.token).get("/me")).body).toEqual(profile);
  });

  test.each(["A", "🙂".repeat(40), "Robert'); DROP TABLE players;--", "<b>$1 ?</b>"])(
    "the name %s is kept as it is",
    async (name) => {
      const player = await api.newPlayer(name);
      expect((await api.get(`/players/${player.id}`)).body.name).toBe(name);
    },
  );

  test.each(["", "   ", "a".repeat(41), 7])("the name %j is refused", async (name) => {
    expect(badFields(await api.post("/players", { name }))).toEqual(["/body/name"]);
  });
});

describe("who may move", () => {
  test("anyone may read a player's game, and only they may play it", async () => {
    const [game, bob] = [await ada.start("hangman"), await api.newPlayer("Bob")];
    expect(game.seats[0]).toMatchObject({ playerId: ada.id, name: "Ada" });
    for (const [action, body] of [["guess", { letter: "e" }], ["hint"], ["quit"], ["rematch"]]) {
      const replies = [api, bob].map((client) => client.post(`${game.path}/${action}`, body));
      expect((await Promise.all(replies)).map(outcome)).toEqual([
        "401 unauthorized",
        "403 forbidden",
      ]);
    }
    for (const reader of [api, bob]) expect((await reader.get(game.path)).body.version).toBe(1);
    expect((await guessEach(ada, game, "e")).version).toBe(2);
  });

  test("a game without a token is played by whoever has its id, and counts for nobody", async () => {
    const game = await api.start("hangman", { answer: "hi" });
    await guessEach(api, game, "h");
    expect((await guessEach(ada, game, "i")).seats[0]).toMatchObject({
      playerId: null,
      result: "won",
    });
    expect((await scoreboardOf(ada)).total.played).toBe(0);
  });

  test.each(["Bearer wrong", "Bearer", "Token parlor_wrong", ""])(
    "Authorization: %j is never anonymous",
    async (Authorization) => {
      const reply = await api.post("/games/hangman", {}, { Authorization });
      expect(outcome(reply)).toBe("401 unauthorized");
      expect(reply.headers["www-authenticate"]).toBe("Bearer");
    },
  );
});

describe("scoreboards", () => {
  test("every game is listed, played or not", async () => {
    const nothing = { played: 0, won: 0, lost: 0, drawn: 0 };
    const games = GAMES.map((game) => [
      game,
      { ...nothing, points: 0, currentStreak: 0, bestStreak: 0 },
    ]);
    expect(await scoreboardOf(ada)).toEqual({ total: nothing, games: Object.fromEntries(games) });
  });

  test.each(GAMES)("%s is ranked with a token and the defaults, until a hint", async (name) => {
    const game = await ada.start(name);
    expect(game.ranked).toBe(true);
    expect((await ada.start(name, game.options)).ranked).toBe(true);
    expect((await ada.start(name, { seed: 1 })).ranked).toBe(false);
    expect((await api.start(name)).ranked).toBe(false);
    expect((await play(ada, game, "hint")).ranked).toBe(false);
    await play(ada, game, "quit");
    expect((await play(ada, game, "rematch")).ranked).toBe(true);
  });

  test.each([{ maxWrongGuesses: 9 }, { length: 5 }, { evil: true }, { answer: "mellow" }])(
    "a series begun with %j is never ranked",
    async (options) => {
      const game = await play(ada, await ada.start("hangman", options), "quit");
      expect([game.ranked, (await play(ada, game, "rematch")).ranked]).toEqual([false, false]);
    },
  );

  test("a win in Hangman or Lingo is worth 1 and the guesses left", async () => {
    const hangman = await ada.start("hangman");
    await play(ada, hangman, "solve", { answer: "not it at all" });
    await solve(hangman);
    const lingo = await ada.start("lingo");
    await play(ada, lingo, "guess", { word: await secretOf(lingo) });

    const { total, games } = await scoreboardOf(ada);
    expect([games.hangman.points, games.lingo.points]).toEqual([8, 5]);
    expect(total).toEqual({ played: 2, won: 2, lost: 0, drawn: 0 });
    const { text } = await api.get(`/players/${ada.id}/scoreboard?format=text`);
    expect(text).toMatch(/^Hangman +1 +1 +0 +0 +8 +1 +1$/m);
    expect(text).toMatch(/^Total +2 +2 +0 +0$/m);
  });

  test("a win on the wheel is worth the money banked", async () => {
    let game = await ada.start("wheel-of-fortune");
    while (!game.state.spin) game = await play(ada, game, "spin");
    const [letter] = (await secretOf(game)).match(/[B-DF-HJ-NP-TV-Z]/);
    const [winnings] = (await guessEach(ada, game, letter)).state.winnings;
    await solve(game);
    expect(winnings).toBeGreaterThan(0);
    expect((await scoreboardOf(ada)).games["wheel-of-fortune"].points).toBe(winnings);
  });

  test("a draw in Tic-tac-toe is worth 1", async () => {
    let game = await ada.start("tic-tac-toe");
    const marks = [];
    // The best move is a hint in a second game, so that this one stays ranked.
    const copy = await api.start("tic-tac-toe", { opponents: ["local"] });
    while (game.status === "active") {
      for (const { row, column } of marks.splice(0)) await play(api, copy, "move", { row, column });
      game = await play(ada, game, "move", (await play(api, copy, "hint")).events[0].body);
      marks.push(...game.events);
    }
    expect((await scoreboardOf(ada)).games["tic-tac-toe"]).toMatchObject({ drawn: 1, points: 1 });
  });

  test("only ranked games give points, and make or break a streak", async () => {
    const hangman = async () => (await scoreboardOf(ada)).games.hangman;
    await times(2, async () => solve(await ada.start("hangman")));
    await play(ada, await ada.start("hangman", { length: 5 }), "quit");
    await followHints(ada, await ada.start("hangman", { seed: "coach" }));
    expect(await hangman()).toEqual({
      played: 4,
      won: 3,
      lost: 1,
      drawn: 0,
      points: 18,
      currentStreak: 2,
      bestStreak: 2,
    });

    const lost = await play(ada, await ada.start("hangman"), "quit");
    expect(await hangman()).toMatchObject({ points: 18, currentStreak: 0, bestStreak: 2 });
    await solve(await play(ada, lost, "rematch"));
    expect(await hangman()).toMatchObject({
      played: 6,
      points: 27,
      currentStreak: 1,
      bestStreak: 2,
    });
  });
});

test("/me/games pages through my games, newest first, by game and by status", async () => {
  const ids = [];
  for (const name of ["hangman", "lingo", "hangman", "tic-tac-toe", "hangman"])
    ids.push((await ada.start(name)).id);
  await (await api.newPlayer()).start("hangman");
  const finished = await play(ada, { game: "hangman", id: ids[2] }, "quit");
  const pages = async (query) =>
    (await pagesOf(ada, `/me/games?${query}`)).map((page) => page.map(({ id }) => ids.indexOf(id)));

  expect(await pages("limit=2")).toEqual([[4, 3], [2, 1], [0]]);
  expect(await pages("limit=5")).toEqual([[4, 3, 2, 1, 0]]);
  expect(await pages("limit=2&game=hangman")).toEqual([[4, 2], [0]]);
  expect(await pages("limit=1&game=hangman&status=active")).toEqual([[4], [0]]);
  expect(await pages("status=waiting")).toEqual([[]]);
  expect((await ada.get("/me/games?status=finished")).body.items).toEqual([finished]);
});

test("DELETE /me quits my games, and my name, scores and lists go", async () => {
  const list = await upload(ada, "comet\norbit\n");
  const won = await solve(await ada.start("hangman"));
  const unfinished = await times(GAMES.length, (n) => ada.start(GAMES[n]));
  expect((await ada.delete("/me")).status).toBe(204);

  expect(outcome(await ada.get("/me"))).toBe("401 unauthorized");
  for (const path of [
    `/players/${ada.id}`,
    `/players/${ada.id}/scoreboard`,
    `/word-lists/${list.id}`,
  ]) {
    expect(outcome(await api.get(path))).toBe("404 not-found");
  }
  expect((await api.get(pathOf(won))).body.seats[0]).toMatchObject({ name: null, result: "won" });
  for (const { path } of unfinished) {
    expect((await api.get(path)).body.seats[0]).toMatchObject({ name: null, result: "lost" });
  }
  expect(await api.parlor.db.read("SELECT game FROM scores WHERE player_id = ?", [ada.id])).toEqual(
    [],
  );
  expect(outcome(await api.post(`${pathOf(won)}/rematch`))).toBe("401 unauthorized");
});
