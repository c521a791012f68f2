import { guess, guessWord, mark, solve, spin } from "../support/moves";
import { adviceFor } from "../support/playouts";
import { startGame } from "../support/session";

const start = (name, setup = {}) =>
  startGame(name, { answers: ["GUAVA"], maker: "ann", ranked: true, ...setup });

test.each([
  ["hangman", [guess("z"), solve("guava")], "won", 1 + 7],
  ["hangman", [..."bcdefhij"].map(guess), "lost", 0],
  ["lingo", [guessWord("grape"), guessWord("guava")], "won", 1 + 3],
  ["wheel-of-fortune", [spin, guess("g"), solve("guava")], "won", 400],
  ["wheel-of-fortune", [spin, guess("g"), solve("grape")], "lost", 0],
])("%s, %#: a ranked game is scored once", (game, moves, result, points) => {
  const session = start(game, { options: game === "wheel-of-fortune" ? { wheel: [400] } : {} });
  for (const move of moves) session.play(move);
  expect(session.scores).toEqual([{ playerId: "ann", game, result, ranked: true, points }]);
});

test("a draw with the unbeatable computer is worth a point", () => {
  const session = start("tic-tac-toe");
  for (let turn = 0; turn < 5; turn++) session.play(adviceFor(session));
  expect(session.scores).toMatchObject([{ result: "drawn", points: 1 }]);
});

test.each(["hangman", "lingo", "wheel-of-fortune", "tic-tac-toe"])(
  "quitting %s earns nothing",
  (game) => {
    const session = start(game);
    session.quit();
    expect(session.scores).toMatchObject([{ result: "lost", points: 0 }]);
  },
);

test("a hint unranks its own game, but not the rematch", () => {
  const session = start("hangman");
  expect(session.hint().ranked).toBe(false);
  session.play(solve("guava"));
  expect(session.scores).toMatchObject([{ result: "won", ranked: false, points: 0 }]);
  expect(session.rematch().game().ranked).toBe(true);
});

test.each([
  ["without a token", { maker: null }],
  ["with a local seat", { options: { opponents: ["local"] } }],
])("a game %s touches no scoreboard", (_, setup) => {
  const session = start("tic-tac-toe", { ranked: false, ...setup });
  session.play(mark(1, 1));
  expect(session.quit().status).toBe("finished");
  expect(session.scores).toEqual([]);
});

test("a seat that leaves early is scored then, and not again at the end", () => {
  const options = { opponents: ["invited", "invited"] };
  const session = start("wheel-of-fortune", { ranked: false, options });
  session.join("bob");
  session.join("cy");
  const scored = () => session.scores.map(({ playerId, result }) => `${playerId} ${result}`);
  session.quit("bob");
  expect(scored()).toEqual(["bob lost"]);
  session.play(solve("guava"));
  expect(scored()).toEqual(["bob lost", "ann won", "cy lost"]);
});
