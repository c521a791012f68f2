import { startParlor } from "../../support/parlor";
import { outcome, play, WORD_GAMES } from "../../support/playing";

let api, ada, bob;
beforeAll(async () => {
  api = await startParlor();
  [ada, bob] = [await api.newPlayer("Ada"), await api.newPlayer("Bob")];
});

const textOf = async (game) => (await api.get(`${game.path}?format=text`)).text;
const pictureOf = async (game, query = "") =>
  (await api.get(`${game.path}/image.svg${query}`)).text;
const shareOf = async (game) => (await api.get(`${game.path}/share`)).text;

async function between(maker, guest, name, options = {}) {
  const game = await maker.start(name, { ...options, opponents: ["invited"] });
  return { ...game, joined: await play(guest, game, "join", { invite: game.invite }) };
}

describe("names", () => {
  test("the wheel uses them, and nobody wins with $0", async () => {
    const game = await between(ada, bob, "wheel-of-fortune", { answer: "ice age" });
    expect(game.joined.message).toBe("Bob joined.");
    expect((await play(ada, game, "solve", { answer: "old age" })).message).toBe(
      `Ada tried "OLD AGE", which is wrong. It is Bob's turn.`,
    );
    expect(await textOf(game)).toContain("Ada's winnings: $0\nBob's winnings: $0\nBob can spin");
    expect(await pictureOf(game)).toContain(">Bob to play</text>");
    expect((await play(bob, game, "solve", { answer: "ice age" })).message).toBe(
      `Bob solved the puzzle: "ICE AGE". Bob wins!`,
    );
  });

  test("Tic-tac-toe uses them, and a rematch leaves the ending in the message", async () => {
    const game = await between(ada, bob, "tic-tac-toe");
    expect((await play(ada, game, "move", { row: 1, column: 1 })).message).toMatch(/^Ada takes/);
    expect(await textOf(game)).toContain("Bob (O) to move.");
    expect(await pictureOf(game)).toContain(">Bob (O) to move</text>");
    expect((await play(bob, game, "quit")).message).toBe("Bob quit. Ada wins!");
    await play(bob, game, "rematch");
    expect((await api.get(game.path)).body.message).toBe("Ada wins! A rematch has been made.");
  });

  test("two players of one name are told apart", async () => {
    const game = await between(ada, await api.newPlayer("Ada"), "tic-tac-toe");
    expect((await play(ada, game, "quit")).message).toBe("Ada (X) quit. Ada (O) wins!");
  });

  test.each([
    [["computer", "computer"], "You quit.", "Computer 1 and Computer 2 tie for first place."],
    [["computer"], "You quit.", "The computer wins!"],
    [["local"], "Seat 0 quit.", "Seat 1 wins!"],
    [[], "You quit.", "You lose!"],
  ])(
    "with none, quitting against %j says who lost and who led",
    async (opponents, quit, ending) => {
      const game = await api.start("wheel-of-fortune", { answer: "ice age", opponents });
      expect((await play(api, game, "quit")).message).toBe(
        `${quit} The puzzle was "ICE AGE". ${ending}`,
      );
      expect(await pictureOf(game)).not.toContain("A draw");
    },
  );
});

test.each(WORD_GAMES)(
  "in %s, no control of direction reaches a message, text or picture",
  async (name) => {
    const eve = await api.newPlayer("E\u202Eve");
    const opponents = name === "wheel-of-fortune" ? ["local"] : undefined;
    const options = {
      answer: "gu\u202Eava",
      clue: "Pi\u202Enk",
      category: "Fr\u2067uit",
      opponents,
    };
    const game = await eve.start(name, options);
    const { message } = await play(eve, game, "quit");
    expect(message).toContain("GUAVA");
    for (const shown of [message, await textOf(game), await pictureOf(game)]) {
      expect(shown).not.toMatch(/\p{Bidi_Control}/u);
    }
  },
);

describe("sharing", () => {
  test.each(WORD_GAMES)("a game of %s must be over, and a daily names its date", async (name) => {
    const daily = new Date().toISOString().slice(0, 10);
    const game = await api.start(name, { daily });
    expect(outcome(await api.get(`${game.path}/share`))).toBe("409 game-not-over");
    await play(api, game, "hint");
    await play(api, game, "quit");
    expect(await shareOf(game)).toMatch(
      new RegExp(`^Parlor .* ${daily}\n(Lost|X/5).*, with 1 hint\n$`),
    );
  });

  test("Lingo gives its marks", async () => {
    const game = await api.start("lingo", { answer: "guava", hardMode: true });
    for (const word of ["again", "guava"]) await play(api, game, "guess", { word });
    expect(await shareOf(game)).toBe("Parlor Lingo\n2/5 in hard mode\n🟨🟨🟩⬜⬜\n🟩🟩🟩🟩🟩\n");
  });

  test("Hangman gives its guesses in the order of play", async () => {
    const game = await api.start("hangman", { answer: "mellow" });
    for (const letter of "wae") await play(api, game, "guess", { letter });
    for (const answer of ["yellow", "mellow"]) await play(api, game, "solve", { answer });
    expect(await shareOf(game)).toBe("Parlor Hangman\nWon with 2 misses (limit 8)\n🟩🟥🟩❌✅\n");
  });

  test("the wheel gives a row for each seat, and no name", async () => {
    const game = await between(ada, bob, "wheel-of-fortune", { answer: "ice age", wheel: [500] });
    await play(ada, game, "solve", { answer: "old age" });
    await play(bob, game, "spin");
    await play(bob, game, "guess", { letter: "c" });
    await play(bob, game, "buy-vowel", { letter: "e" });
    await play(bob, game, "solve", { answer: "ice age" });
    expect(await shareOf(game)).toBe("Parlor Wheel of Fortune\nLost · Won with $250\n❌\n🟩🟦✅\n");
  });
});

test("Hangman's picture takes a theme", async () => {
  const game = await api.start("hangman");
  expect(await pictureOf(game, "?theme=snowman")).toContain("<title>Snowman");
  expect(await pictureOf(game, "?theme=gallows")).toBe(await pictureOf(game));
  expect(outcome(await api.get(`${game.path}/image.svg?theme=shark`))).toBe("400 invalid-request");
});
