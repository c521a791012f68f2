import { ticTacToe } from "../../../../src/domain/games/tic-tac-toe";
import { mark } from "../../support/moves";
import { resultsOf, startGame, transcript } from "../../support/session";

const SQUARES = [1, 2, 3].flatMap((row) => [1, 2, 3].map((column) => mark(row, column)));

/** Two people on one device mark the squares numbered 1 to 9. */
function playBoth(squares) {
  const session = startGame("tic-tac-toe", { options: { opponents: ["local"] } });
  for (const square of squares) session.play(SQUARES[square - 1]);
  return session;
}

test("a recorded game", () => {
  const moves = [mark(1, 1), mark(2, 2), mark(4, 1), mark(1, 2), mark(3, 2), mark(3, 3)];
  expect(transcript(startGame("tic-tac-toe"), moves)).toMatchSnapshot();
});

test("the rules give the known numbers of positions and games", () => {
  const seen = new Map();
  /** The games from here on that go to X, go to O and are drawn. */
  function outcomes(step) {
    if (!seen.has(step.state)) seen.set(step.state, countOutcomes(step));
    return seen.get(step.state);
  }
  function countOutcomes({ state, turn, leaders }) {
    if (leaders) return ["0", "1", "0,1"].map((seats) => Number(leaders.join() === seats));
    return SQUARES.map((move) => ticTacToe.play(state, turn, move))
      .filter((step) => !step.refused)
      .map(outcomes)
      .reduce((sums, counts) => sums.map((sum, index) => sum + counts[index]));
  }

  const games = outcomes(ticTacToe.start([], { options: ticTacToe.configure({}, null) }));
  expect(seen.size).toBe(5478);
  expect(games).toEqual([131_184, 77_904, 46_080]);
  expect(games[0] + games[1] + games[2]).toBe(255_168);
});

test("the player is X and opens, and the computer replies in the same version", () => {
  const { events, turn } = startGame("tic-tac-toe").play(mark(1, 1));
  expect(turn).toBe(0);
  expect(events).toEqual([
    { version: 2, type: "marked", seat: 0, mark: "X", row: 1, column: 1 },
    { version: 2, type: "marked", seat: 1, mark: "O", row: 2, column: 2 },
  ]);
});

test("a computer that goes first has moved in version 1", () => {
  const { version, turn, state } = startGame("tic-tac-toe", { options: { first: "o" } }).game();
  expect([version, turn, state.board.flat().filter(Boolean)]).toEqual([1, 0, ["O"]]);
});

test.each([
  [1, 1, "cell-taken"],
  [0, 1, "off-the-board"],
  [1, 4, "off-the-board"],
  [2, -1, "off-the-board"],
])("row %i, column %i is %s", (row, column, refused) => {
  const detail = expect.stringMatching(/^Invalid move!/);
  expect(playBoth([1]).play(mark(row, column))).toEqual({ refused, detail });
});

test("a win ends the game at once, and names the winner and the line", () => {
  const session = playBoth([1, 3, 2, 5, 9, 7]);
  expect(resultsOf(session)).toEqual(["lost", "won"]);
  expect(session.game().message).toContain("O wins");
  expect(session.game().state.winningLine).toEqual([
    { row: 1, column: 3 },
    { row: 2, column: 2 },
    { row: 3, column: 1 },
  ]);
});

test("a full board is a draw, unless the last mark wins", () => {
  const drawn = playBoth([1, 2, 3, 5, 4, 6, 8, 7, 9]);
  expect(resultsOf(drawn)).toEqual(["drawn", "drawn"]);
  expect(drawn.game().message).toContain("draw");
  expect(resultsOf(playBoth([1, 2, 3, 4, 5, 6, 8, 7, 9]))).toEqual(["won", "lost"]);
});

test("the text is a grid of small letters", () => {
  const grid = [" x | o |", "-----------", "   | x |", "-----------", "   |   | o"];
  expect(playBoth([1, 2, 5, 9]).text()).toContain(grid.join("\n"));
});

test("a rematch draws who opens", () => {
  const finished = playBoth([1, 4, 2, 5, 3]);
  const rematches = Array.from({ length: 12 }, (_, seed) => finished.rematch({ seed }).game());
  expect(rematches[0].options.first).toBe("random");
  expect(new Set(rematches.map((game) => game.turn))).toEqual(new Set([0, 1]));
});
