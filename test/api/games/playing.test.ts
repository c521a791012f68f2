import { startParlor } from "../../support/parlor";
import { GAMES, guessEach, outcome, play } from "../../support/playing";

const NOW = "2030-03-10T12:00:00.000Z";

let api;
beforeAll(async () => {
  api = await startParlor({ now: () => Date.parse(NOW) });
});

const post = (game, action, body?) => api.post(`${game.path}/${action}`, body);
const asText = async (game, action, body?) =>
  (await post(game, `${action}?format=text`, body)).text;

describe.each(GAMES)("%s", (name) => {
  test("starts without a body, says its rules, and can be read back", async () => {
    const { status, headers, body } = await api.post(`/games/${name}`);
    const { rules } = (await api.get("/games")).body.games.find(({ game }) => game === name);
    expect(status).toBe(201);
    expect(body).toMatchObject({ game: name, status: "active", version: 1, turn: 0 });
    expect(body.message).toContain(rules);
    expect(body.events[0]).toEqual({ version: 1, type: "game-started" });
    expect(headers).toMatchObject({ location: `/games/${name}/${body.id}`, etag: '"1"' });
    expect((await api.get(headers.location)).body).toEqual(body);
  });

  test("is lost by quitting, and then offers only a rematch", async () => {
    const game = await api.start(name);
    const ended = await play(api, game, "quit");
    expect(ended).toMatchObject({ status: "finished", turn: null, actions: ["rematch"] });
    expect(ended.seats[0].result).toBe("lost");
    expect(ended.events).toContainEqual({ version: 2, type: "quit", seat: 0, reason: "asked" });
    expect(ended.events.at(-1).type).toBe("game-ended");
    expect(outcome(await post(game, "quit"))).toBe("409 game-over");
    expect(outcome(await post(game, "hint"))).toBe("409 game-over");
    const history = await api.get(`${game.path}/history`);
    expect(history.body).toEqual({ events: [...game.events, ...ended.events] });
  });

  test("as text has its message and its path, and the tally once it has finished", async () => {
    const game = await api.start(name);
    const { text } = await api.get(game.path, { Accept: "text/plain" });
    expect(text).toContain(game.message);
    expect(text).toContain(game.path);
    expect(text).not.toContain("0 won");
    expect(await asText(game, "quit")).toContain("0 won, 1 lost, 0 drawn");
  });
});

describe("Hangman", () => {
  test("a game has the contract's shape", async () => {
    const game = await api.start("hangman", { answer: "mellow" });
    const seat = { kind: "human", playerId: null, name: null, ready: true, result: null };
    expect(await play(api, game, "guess", { letter: "e" })).toEqual({
      id: game.id,
      game: "hangman",
      alphabet: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
      status: "active",
      version: 2,
      message: "That guess is correct.",
      turn: 0,
      actions: ["guess", "solve", "hint", "quit"],
      state: {
        round: 1,
        roundsWon: [0],
        pattern: "_E____",
        guessedLetters: ["E"],
        missedLetters: [],
        wrongGuesses: 0,
        guessesLeft: 8,
        category: null,
        clue: null,
        answer: null,
      },
      events: [
        {
          version: 2,
          type: "letter-guessed",
          seat: 0,
          letter: "E",
          positions: [1],
          pattern: "_E____",
        },
      ],
      seats: [
        { ...seat, left: null, ratingChange: null, scoreboard: { won: 0, lost: 0, drawn: 0 } },
      ],
      options: { language: "en", maxWrongGuesses: 8 },
      groupId: null,
      hostId: null,
      challenge: null,
      previousId: null,
      rated: false,
      preset: true,
      ranked: false,
      rematchId: null,
      deadline: null,
      createdAt: NOW,
      updatedAt: NOW,
    });
  });

  const MELLOW = [
    ["e", "200", "That guess is correct.", "_E____", 8],
    ["a", "200", "There are no A's in the word.", "_E____", 7],
    ["e", "422 already-guessed", "You already guessed E, try again.", "_E____", 7],
    [".", "422 not-a-letter", "Please enter an alphabetic character.", "_E____", 7],
    ["l", "200", "That guess is correct.", "_ELL__", 7],
    ["o", "200", "That guess is correct.", "_ELLO_", 7],
    ["m", "200", "That guess is correct.", "MELLO_", 7],
    ["w", "200", "Congratulations! You guessed the word. You made 1 wrong guess.", "MELLOW", 7],
  ];

  test("MELLOW is won with one wrong guess, in JSON and as text", async () => {
    const game = await api.start("hangman", { answer: "MELLOW" });
    const twin = await api.start("hangman", { answer: "MELLOW" });
    for (const [letter, expected, words, pattern, guessesLeft] of MELLOW) {
      const reply = await post(game, "guess", { letter });
      expect(outcome(reply)).toBe(expected);
      expect(reply.body.message ?? reply.body.detail).toContain(words);
      expect((await api.get(game.path)).body.state).toMatchObject({ pattern, guessesLeft });
      expect(await asText(twin, "guess", { letter })).toContain(words);
    }
    expect((await api.get(game.path)).body).toMatchObject({
      version: 7,
      state: { answer: "MELLOW", guessedLetters: [..."AELMOW"], missedLetters: ["A"] },
      seats: [{ result: "won", scoreboard: { won: 1, lost: 0, drawn: 0 } }],
    });
  });

  test("the text is a console's, with a dash for a hidden letter and / for a hyphen", async () => {
    const game = await api.start("hangman", { answer: "mellow" });
    await guessEach(api, game, "ea");
    expect(await asText(game, "guess", { letter: "l" })).toContain(
      "That guess is correct.\n\nSecret word: - E L L - -\nYou have 7 guesses left.\nLetters guessed: A E L\n",
    );
    const { text } = await api.post("/games/hangman?format=text", { answer: "x-ray" });
    expect(text).toContain("Secret word: - / - - -\n");
  });

  test("SIMPLE is lost on the eighth miss", async () => {
    const game = await api.start("hangman", { answer: "SIMPLE" });
    await guessEach(api, game, "eauoitrf");
    expect(await asText(game, "guess", { letter: "n" })).toContain("You have 1 guess left.");
    expect(await asText(game, "guess", { letter: "y" })).toContain(
      "You lose! The word was: SIMPLE",
    );
    const { body } = await api.get(game.path);
    expect(body.message).toContain("You lose! The word was: SIMPLE");
    expect(body.state).toMatchObject({ wrongGuesses: 8, guessesLeft: 0, answer: "SIMPLE" });
    expect(body.events.at(-1)).toEqual({ version: 11, type: "game-ended", results: ["lost"] });
  });

  test("any string but one letter is a free not-a-letter", async () => {
    const game = await api.start("hangman");
    for (const letter of ["", " ", "ab", "7", "_", "🙂", "\0", "\ud800", "e".repeat(5000)]) {
      expect(outcome(await post(game, "guess", { letter }))).toBe("422 not-a-letter");
    }
    expect((await api.get(game.path)).body.version).toBe(1);
  });

  test("a wrong solution costs a guess, and spacing and punctuation don't matter", async () => {
    const game = await api.start("hangman", { answer: "Catch-22, again" });
    expect(game.state.pattern).toBe("_____-22, _____");
    expect(await play(api, game, "solve", { answer: "match" })).toMatchObject({
      state: { guessesLeft: 7 },
      events: [{ type: "solve-tried", seat: 0, text: "MATCH", correct: false }],
    });
    const solved = await play(api, game, "solve", { answer: " catch 22again! " });
    expect(solved.seats[0].result).toBe("won");
  });

  test.each([
    ["en", "cafe\u0301", " e ", "___É", "E"],
    ["en", "cafe", "e\u0301", "___E", "E"],
    ["es", "niño", "n", "N___", "N"],
    ["es", "niño", "ñ", "__Ñ_", "Ñ"],
    ["de", "straße", "ß", "____ß_", "ß"],
    ["ru", "мама", "м", "М_М_", "М"],
  ])("in %s, %s with %j shows %s", async (language, answer, letter, pattern, listed) => {
    const game = await guessEach(api, await api.start("hangman", { answer, language }), [letter]);
    expect(game.state).toMatchObject({ pattern, guessedLetters: [listed] });
  });
});

describe("Wheel of Fortune", () => {
  const start = (options?) =>
    api.start("wheel-of-fortune", {
      answer: "COMPUTER SCIENCE IS THE BEST",
      wheel: [310],
      ...options,
    });

  test("spin and c give $930, buying o leaves $680, and solving banks it", async () => {
    const game = await start();
    expect(game.actions).toEqual(["spin", "solve", "hint", "quit"]);
    expect(game.state.board.map((row) => row.length)).toEqual([12, 14, 14, 12]);
    expect(await play(api, game, "spin")).toMatchObject({
      actions: ["guess", "hint", "quit"],
      state: { spin: { wedge: 0, value: 310 } },
      events: [{ type: "spun", seat: 0, wedge: 0, value: 310, winnings: 0 }],
    });
    expect(await play(api, game, "guess", { letter: "c" })).toMatchObject({
      message: "Yes! There are 3 C's in the puzzle!",
      actions: ["spin", "buy-vowel", "solve", "hint", "quit"],
      state: { spin: null, winnings: [930] },
      events: [{ type: "letter-guessed", positions: [0, 10, 14], winnings: 930 }],
    });
    expect(await play(api, game, "buy-vowel", { letter: "o" })).toMatchObject({
      message: "Yes! There is 1 O in the puzzle!",
      state: { pattern: "CO______ _C___C_ __ ___ ____", winnings: [680], banked: [0] },
      events: [{ type: "vowel-bought", positions: [1], winnings: 680 }],
    });
    expect(
      await play(api, game, "solve", { answer: "computer science is the best" }),
    ).toMatchObject({
      state: { banked: [680], answer: "COMPUTER SCIENCE IS THE BEST" },
      events: [
        { type: "solve-tried", correct: true },
        { type: "round-ended", round: 1, seat: 0, banked: [680] },
        { type: "game-ended", results: ["won"] },
      ],
    });
  });

  test("the text shows the puzzle, the winnings, the letters and what can be done", async () => {
    const game = await start();
    expect(await asText(game, "spin")).toContain("guess a consonant");
    expect(await asText(game, "guess", { letter: "c" })).toContain("Winnings: $930");
    const text = await asText(game, "buy-vowel", { letter: "o" });
    expect(text).toContain("CO______ _C___C_ __ ___ ____");
    expect(text).toContain("Winnings: $680\nLetters guessed: C O\n");
    expect(text).toMatch(/spin.*buy a vowel.*solve/);
  });

  test("each refusal has its code, and the spin stands through them", async () => {
    const game = await start({ answer: "a tot" });
    const poor = await post(game, "buy-vowel", { letter: "a" });
    expect(outcome(poor)).toBe("422 not-enough-money");
    expect(poor.body.detail).toBe(
      "You don't have enough to buy a vowel! It costs $250, so spin or solve the puzzle.",
    );
    for (const [action, body, expected] of [
      ["guess", { letter: "t" }, "409 action-not-allowed"],
      ["spin", {}, "200"],
      ["guess", { letter: "z" }, "200"],
      ["spin", {}, "200"],
      ["spin", {}, "409 action-not-allowed"],
      ["solve", { answer: "a tot" }, "409 action-not-allowed"],
      ["buy-vowel", { letter: "a" }, "409 action-not-allowed"],
      ["guess", { letter: "é" }, "422 not-a-consonant"],
      ["guess", { letter: "?" }, "422 not-a-letter"],
      ["guess", { letter: "Z" }, "422 already-guessed"],
      ["guess", { letter: "t" }, "200"],
      ["spin", {}, "422 no-consonants-left"],
      ["buy-vowel", { letter: "y" }, "422 not-a-vowel"],
      ["buy-vowel", { letter: "a" }, "200"],
      ["buy-vowel", { letter: "a" }, "422 already-guessed"],
      ["buy-vowel", { letter: "o" }, "200"],
    ]) {
      expect([action, body, outcome(await post(game, action, body))]).toEqual([
        action,
        body,
        expected,
      ]);
    }
    const { body } = await api.get(game.path);
    expect(body).toMatchObject({ state: { banked: [120] }, seats: [{ result: "won" }] });
  });

  test("no vowel is sold when none is hidden, and a wrong solution loses", async () => {
    const game = await start({ answer: "rhythm" });
    await play(api, game, "spin");
    expect((await guessEach(api, game, "h")).actions).not.toContain("buy-vowel");
    expect(outcome(await post(game, "buy-vowel", { letter: "e" }))).toBe("422 no-vowels-left");
    expect(await play(api, game, "solve", { answer: "rhymes" })).toMatchObject({
      state: { banked: [0], answer: "RHYTHM" },
      seats: [{ result: "lost" }],
    });
  });

  test.each([
    [0, "bankrupt", false],
    ["lose-a-turn", "lose-a-turn", true],
  ])("the wedge %j is %s; money is kept: %s", async (wedge, value, isKept) => {
    let game = await start({ wheel: [310, wedge], seed: 1 });
    const consonants = [..."CMPTRSNH"];
    for (;;) {
      const [before] = game.state.winnings;
      game = await play(api, game, "spin");
      if (game.state.spin) game = await guessEach(api, game, consonants.shift());
      else if (before > 0) {
        expect(game.events[0]).toMatchObject({ value, winnings: isKept ? before : 0 });
        return expect(game).toMatchObject({ status: "active", turn: 0 });
      }
    }
  });
});

describe("Tic-tac-toe", () => {
  async function playSquares(squares) {
    let game = await api.start("tic-tac-toe", { opponents: ["local"] });
    for (const [row, column] of squares.split(" ")) {
      game = await play(api, game, "move", { row: Number(row), column: Number(column) });
    }
    return game;
  }

  test("the player is X and opens, and the computer's reply is in the same version", async () => {
    const game = await play(api, await api.start("tic-tac-toe"), "move", { row: 1, column: 1 });
    expect(game).toMatchObject({
      version: 2,
      turn: 0,
      seats: [{ kind: "human" }, { kind: "computer" }],
    });
    expect(game.events).toEqual([
      { version: 2, type: "marked", seat: 0, mark: "X", row: 1, column: 1 },
      { version: 2, type: "marked", seat: 1, mark: "O", row: 2, column: 2 },
    ]);
  });

  test("when O is first, the computer has opened at version 1", async () => {
    const game = await api.start("tic-tac-toe", { first: "o" });
    expect(game).toMatchObject({ version: 1, turn: 0 });
    expect(game.state.board.flat().filter(Boolean)).toEqual(["O"]);
  });

  test.each([
    [1, 1, "422 cell-taken"],
    [0, 1, "422 off-the-board"],
    [1, 4, "422 off-the-board"],
    [-1, 1e30, "422 off-the-board"],
  ])("row %d, column %d is %s", async (row, column, expected) => {
    const game = await api.start("tic-tac-toe");
    await play(api, game, "move", { row: 1, column: 1 });
    const reply = await post(game, "move", { row, column });
    expect(outcome(reply)).toBe(expected);
    expect(reply.body.detail).toMatch(/^Invalid move!/);
  });

  test("the text draws the board", async () => {
    const { id } = await playSquares("11 12 22 33");
    const { text } = await api.get(`/games/tic-tac-toe/${id}?format=text`);
    expect(text).toContain(" x | o |\n-----------\n   | x |\n-----------\n   |   | o\n");
  });

  test("the game ends on the move that wins it or fills the board", async () => {
    const won = await playSquares("11 21 12 22 13");
    expect(won.message).toContain("X wins");
    expect(won.state.winningLine).toEqual([1, 2, 3].map((column) => ({ row: 1, column })));
    const drawn = await playSquares("11 12 13 22 21 23 32 31 33");
    expect(drawn.message).toContain("draw");
    expect(drawn).toMatchObject({
      state: { winningLine: null },
      seats: [{ result: "drawn" }, { result: "drawn" }],
    });
  });
});

describe("Lingo", () => {
  test("AGAIN against GUAVA is agA--, and refusals are free", async () => {
    const game = await api.start("lingo", { answer: "guava" });
    expect(game.state).toEqual({
      pattern: "G____",
      round: 1,
      roundsWon: [0],
      steal: false,
      guesses: [],
      guessesLeft: 5,
      category: null,
      clue: null,
      answer: null,
    });
    expect(await asText(game, "guess", { word: "again" })).toContain("agA--");
    expect(outcome(await post(game, "guess", { word: "gate" }))).toBe("422 wrong-length");
    expect(outcome(await post(game, "guess", { word: " Again " }))).toBe("422 already-guessed");
    expect(outcome(await post(game, "guess", { word: "gzzzz" }))).toBe("422 not-a-word");

    const guess = { word: "AGAIN", marks: ["present", "present", "correct", "absent", "absent"] };
    expect((await api.get(game.path)).body).toMatchObject({
      state: { pattern: "G_A__", guesses: [guess], guessesLeft: 4 },
      events: [{ version: 2, type: "word-guessed", seat: 0, ...guess }],
    });
    expect((await play(api, game, "guess", { word: "guava" })).seats[0].result).toBe("won");
  });

  test("the last wrong guess loses", async () => {
    const game = await api.start("lingo", { answer: "guava", maxGuesses: 1, firstLetter: false });
    expect(game.state.pattern).toBe("_____");
    expect(await play(api, game, "guess", { word: "house" })).toMatchObject({
      state: { answer: "GUAVA" },
      seats: [{ result: "lost" }],
    });
  });

  test("the answer is always a word, and outside English so is anything", async () => {
    const madeUp = await api.start("lingo", { answer: "zorbly" });
    expect((await play(api, madeUp, "guess", { word: "zorbly" })).status).toBe("finished");
    const spanish = await api.start("lingo", { answer: "perro", language: "es" });
    expect(outcome(await post(spanish, "guess", { word: "pzzzz" }))).toBe("200");
  });

  test("/dictionary lists the accepted guesses, a word a line", async () => {
    const words = (await api.get("/dictionary?length=4")).text.trimEnd().split("\n");
    expect(words.length).toBeGreaterThan(3000);
    expect(words.filter((word) => !/^[A-Z]{4}$/.test(word))).toEqual([]);
    const game = await api.start("lingo", { answer: "gate" });
    expect(outcome(await post(game, "guess", { word: words.at(-1) }))).toBe("200");

    const all = (await api.get("/dictionary")).text.trimEnd().split("\n");
    expect([...new Set(all.map((word) => word.length))]).toEqual([4, 5, 6, 7, 8]);
    expect(outcome(await api.get("/dictionary?length=3"))).toBe("400 invalid-request");
  });
});

test.each([
  ["hangman", "mellow", "yellow"],
  ["wheel-of-fortune", "mellow", "helper"],
  ["lingo", "mellow", "magnet"],
])("in %s, %s and %s look the same in every format", async (name, ...answers) => {
  const [one, other] = await Promise.all(
    answers.map(async (answer) => {
      const { id, path } = await api.start(name, { answer });
      await api.post(`${path}/hint`);
      const forms = ["", "?format=text", "/history", "/image.svg"].map((form) =>
        api.get(path + form),
      );
      return (await Promise.all(forms)).map(({ text }) => text.replaceAll(id, "ID"));
    }),
  );
  expect(one).toEqual(other);
});
