import { startParlor } from "../../support/parlor";
import {
  badFields,
  drawnAnswer,
  followHints,
  GAMES,
  outcome,
  pathOf,
  play,
  times,
  upload,
  WORD_GAMES,
} from "../../support/playing";

let api;
beforeAll(async () => {
  api = await startParlor();
});

describe("options", () => {
  test.each([
    ["hangman", { language: "en", maxWrongGuesses: 8 }],
    ["tic-tac-toe", { difficulty: "unbeatable", first: "x", opponents: ["computer"] }],
    ["lingo", { language: "en", length: 5, maxGuesses: 5, firstLetter: true }],
    [
      "wheel-of-fortune",
      { language: "en", opponents: [], rounds: 1, wheel: Array(24).fill(expect.anything()) },
    ],
  ])("%s shows its defaults", async (game, options) => {
    const started = await api.start(game);
    expect(started.options).toEqual(options);
    expect(started.preset).toBe(false);
  });

  test.each([
    ["hangman", { maxWrongGuesses: 1, length: 7, difficulty: "hard" }],
    ["hangman", { maxWrongGuesses: 25, difficulty: "easy", language: "en-GB" }],
    ["wheel-of-fortune", { wheel: [1000000, "bankrupt", "lose-a-turn"] }],
    ["wheel-of-fortune", { wheel: Array(48).fill(1) }],
    ["tic-tac-toe", { difficulty: "medium", first: "random" }],
    ["lingo", { length: 4, maxGuesses: 12, firstLetter: false }],
    ["lingo", { length: 8, maxGuesses: 1 }],
  ])("%s takes %j", async (game, options) => {
    const started = await api.start(game, options);
    expect(started.options).toMatchObject(options);
    if (options.length) expect(started.state.pattern).toHaveLength(options.length);
  });

  test.each([
    ["hangman", { maxWrongGuesses: 0 }, "maxWrongGuesses"],
    ["hangman", { maxWrongGuesses: 26 }, "maxWrongGuesses"],
    ["hangman", { difficulty: "unbeatable" }, "difficulty"],
    ["hangman", { language: "zz" }, "language"],
    ["hangman", { language: "not a tag" }, "language"],
    ["hangman", { answer: "a".repeat(201) }, "answer"],
    ["hangman", { answer: "word", clue: "a".repeat(201) }, "clue"],
    ["hangman", { seed: "a".repeat(201) }, "seed"],
    ["hangman", { seed: 1.5 }, "seed"],
    ["hangman", { clue: "To no answer" }, "clue"],
    ["hangman", { answer: "word", wordListId: "unknown" }, "wordListId"],
    ["hangman", { answer: "word", evil: true }, "evil"],
    ["hangman", { answer: "word", length: 5 }, "length"],
    ["hangman", { answer: "word", difficulty: "easy" }, "difficulty"],
    ["hangman", { daily: "2030-01-01", wordListId: "unknown" }, "wordListId"],
    ["hangman", { wheel: [100] }, "wheel"],
    ["wheel-of-fortune", { wheel: [] }, "wheel"],
    ["wheel-of-fortune", { wheel: Array(49).fill(1) }, "wheel"],
    ["wheel-of-fortune", { wheel: [0, "bankrupt", "lose-a-turn"] }, "wheel"],
    ["wheel-of-fortune", { wheel: [100, 1000001] }, "wheel/1"],
    ["wheel-of-fortune", { wheel: [-1] }, "wheel/0"],
    ["wheel-of-fortune", { wheel: ["free-spin"] }, "wheel/0"],
    ["tic-tac-toe", { first: "X" }, "first"],
    ["tic-tac-toe", { daily: "2030-01-01" }, "daily"],
    ["lingo", { length: 3 }, "length"],
    ["lingo", { length: 9 }, "length"],
    ["lingo", { maxGuesses: 13 }, "maxGuesses"],
    ["lingo", { answer: "guava", length: 6 }, "length"],
    ["lingo", { anyLength: true, length: 6 }, "length"],
    ["lingo", { clue: "To no answer" }, "clue"],
  ])("%s with %j is a 400 that names %s", async (game, options, field) => {
    const reply = await api.post(`/games/${game}`, options);
    expect(outcome(reply)).toBe("400 invalid-request");
    expect(badFields(reply)).toEqual([`/body/${field}`]);
  });

  test.each([
    ["hangman", { answer: "" }, "422 unplayable-answer"],
    ["hangman", { answer: "1984" }, "422 unplayable-answer"],
    ["hangman", { answer: "snake_case" }, "422 unplayable-answer"],
    ["wheel-of-fortune", { answer: "incomprehensible" }, "422 unplayable-answer"],
    ["wheel-of-fortune", { answer: "привет" }, "422 unplayable-answer"],
    ["lingo", { answer: "ice cube" }, "422 unplayable-answer"],
    ["hangman", { length: 99 }, "422 no-matching-word"],
    ["hangman", { category: "No such thing" }, "422 no-matching-word"],
    ...WORD_GAMES.map((game) => [game, { language: "it" }, "422 no-matching-word"]),
    ["hangman", { wordListId: "unknown" }, "404 not-found"],
  ])("%s with %j is %s", async (game, options, expected) => {
    expect(outcome(await api.post(`/games/${game}`, options))).toBe(expected);
  });

  test("every category that /games lists can be played, in any case", async () => {
    const { games } = (await api.get("/games")).body;
    expect(games.map(({ game }) => game)).toEqual(GAMES);
    const counts = Object.fromEntries(
      games.map(({ game, categories }) => [game, categories.length]),
    );
    expect(counts.hangman).toBeGreaterThanOrEqual(15);
    expect(counts["wheel-of-fortune"]).toBeGreaterThanOrEqual(12);
    for (const { game, categories } of games) {
      for (const category of categories) {
        const { state } = await api.start(game, { category: category.toLowerCase() });
        expect(state.category).toBe(category);
      }
    }
  });

  test("a set answer shows its clue and its category, and never itself", async () => {
    const game = await api.start("hangman", {
      answer: "mellow",
      clue: "Soft",
      category: "Moods",
      seed: "s3cret",
    });
    expect(game).toMatchObject({ preset: true, state: { clue: "Soft", category: "Moods" } });
    expect(JSON.stringify(game)).not.toMatch(/mellow|s3cret/i);
  });
});

describe("Lingo", () => {
  test("anyLength plays every word of 4 to 8 letters in a list, with its clue", async () => {
    const player = await api.newPlayer();
    const file = "answer,clue\nox,Pulls\nfrog,Hops\nelephant,Trumpets\nhippopotamus,Wallows";
    const list = await upload(player, file);
    const games = await times(20, (seed) =>
      api.start("lingo", { wordListId: list.id, anyLength: true, seed }),
    );
    const seen = games.map(
      ({ options, state }) => `${options.length} ${state.pattern} ${state.clue}`,
    );
    expect(new Set(seen)).toEqual(new Set(["4 F___ Hops", "8 E_______ Trumpets"]));
  });

  test("a switch that is off leaves a game ranked, and hard mode refuses with a 422", async () => {
    const player = await api.newPlayer();
    expect((await player.start("lingo", { hardMode: false, anyLength: false })).ranked).toBe(true);
    const game = await api.start("lingo", { answer: "guava", hardMode: true });
    await play(api, game, "guess", { word: "grape" });
    expect(outcome(await api.post(`${game.path}/guess`, { word: "plant" }))).toBe(
      "422 clue-ignored",
    );
  });
});

describe("seeds", () => {
  test.each(GAMES)("in %s, the same seed and moves give the same game", async (name) => {
    const [one, other] = await times(2, async () => {
      const game = await api.start(name, { seed: "again" });
      expect(game.preset).toBe(true);
      await followHints(api, game);
      return (await api.get(`${game.path}/history`)).body;
    });
    expect(one).toEqual(other);
  });

  test.each(WORD_GAMES)("in %s, other seeds, or none, give other puzzles", async (name) => {
    const seeded = await times(5, (seed) => drawnAnswer(api, name, { seed }));
    const unseeded = await times(5, () => drawnAnswer(api, name));
    expect(new Set(seeded).size).toBeGreaterThan(1);
    expect(new Set(unseeded).size).toBeGreaterThan(1);
  });

  test("a hint or a refusal doesn't change what a seed spins", async () => {
    const [plain, busy] = await times(2, () => api.start("wheel-of-fortune", { seed: 7 }));
    await play(api, busy, "hint");
    await api.post(`${busy.path}/guess`, { letter: "t" });
    const wedgeOf = async (game) => (await play(api, game, "spin")).events[0].wedge;
    expect(await wedgeOf(busy)).toBe(await wedgeOf(plain));
  });
});

describe("rematches", () => {
  test.each(GAMES)(
    "%s makes one rematch, however often and however fast it is asked",
    async (name) => {
      const game = await api.start(name);
      expect(outcome(await api.post(`${game.path}/rematch`))).toBe("409 game-not-over");
      await play(api, game, "quit");

      const replies = await times(4, () => api.post(`${game.path}/rematch`));
      expect(replies.map(outcome).sort()).toEqual(["200", "200", "200", "201"]);
      const { body: next, headers } = replies.find(({ status }) => status === 201);
      expect(replies.map(({ body }) => body)).toEqual(Array(4).fill(next));
      expect(headers.location).toBe(pathOf(next));
      expect(next).toMatchObject({ status: "active", version: 1 });
      expect((await api.get(game.path)).body).toMatchObject({
        version: 3,
        rematchId: next.id,
        events: [{ type: "rematch-made", rematchId: next.id }],
      });
    },
  );

  test("it keeps the options and the tally, and draws afresh", async () => {
    const options = { answer: "zzyzx", clue: "A road", seed: 1, maxWrongGuesses: 3 };
    const first = await api.start("hangman", options);
    await play(api, first, "solve", { answer: "zzyzx" });
    const second = await play(api, first, "rematch");
    expect(second.options).toEqual({ language: "en", maxWrongGuesses: 3 });
    expect(second).toMatchObject({
      preset: false,
      seats: [{ result: null, scoreboard: { won: 1 } }],
    });
    const { state, seats } = await play(api, second, "quit");
    expect(state.answer).not.toBe("ZZYZX");
    expect(seats[0].scoreboard).toEqual({ won: 1, lost: 1, drawn: 0 });
  });

  test("a set answer's own category doesn't stop it", async () => {
    const game = await api.start("hangman", { answer: "rex", category: "Our pets" });
    await play(api, game, "quit");
    expect((await play(api, game, "rematch")).state.category).toBeNull();
  });

  test("in Tic-tac-toe it draws the opener, and carries won, lost and drawn", async () => {
    let game = await followHints(api, await api.start("tic-tac-toe"));
    const openers = new Set();
    let lost = 0;
    for (; openers.size < 2 && lost < 40; lost++) {
      game = await play(api, game, "rematch");
      expect(game.options.first).toBe("random");
      openers.add(game.state.board.flat().includes("O") ? "O" : "X");
      game = await play(api, game, "quit");
    }
    expect(openers.size).toBe(2);
    expect(game.seats.map(({ scoreboard }) => scoreboard)).toEqual([
      { won: 0, lost, drawn: 1 },
      { won: lost, lost: 0, drawn: 1 },
    ]);
  });
});

describe("hints", () => {
  test.each(GAMES)(
    "in %s a hint is a version that changes nothing else, and is legal",
    async (name) => {
      const game = await api.start(name, { seed: "coach" });
      const hinted = await play(api, game, "hint");
      expect(hinted).toMatchObject({
        version: 2,
        state: game.state,
        events: [{ type: "hint", seat: 0 }],
      });
      expect(game.actions).toContain(hinted.events[0].action);
      expect(hinted.message).toContain(hinted.events[0].reason);
      const { seats } = await followHints(api, hinted);
      expect(seats[0].result).toBe(name === "tic-tac-toe" ? "drawn" : "won");
    },
  );

  test.each([
    ["hangman", { answer: "xqzjv kw" }],
    ["hangman", { answer: "привет", language: "ru" }],
    ["wheel-of-fortune", { answer: "xqzjv año", language: "es", seed: 1 }],
    ["lingo", { answer: "xqzjv" }],
    ["lingo", { answer: "привет", language: "ru" }],
  ])(
    "in %s with %j, where no known word fits, they stay legal to the end",
    async (name, options) => {
      expect((await followHints(api, await api.start(name, options))).status).toBe("finished");
    },
  );
});
