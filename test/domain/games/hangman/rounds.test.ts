import { guess, solve } from "../../support/moves";
import { resultsOf, startGame, transcript } from "../../support/session";

const start = (answers, options = {}) =>
  startGame("hangman", {
    answers,
    options: { opponents: ["local"], rounds: answers.length, ...options },
  });
const typesOf = ({ events }) => events.map(({ type }) => type);

test("a hit keeps the turn, and a miss or a wrong solution passes it and costs a shared guess", () => {
  const session = start(["MELLOW"], { opponents: ["local", "local"] });
  const turns = [guess("l"), guess("z"), solve("yellow"), guess("q")].map((move) => {
    const { turn, state } = session.play(move);
    return [turn, state.guessesLeft];
  });
  expect(turns).toEqual([
    [0, 8],
    [1, 7],
    [2, 6],
    [0, 5],
  ]);
});

test("the seats open in order whoever won, each round has fresh guesses, and the most rounds win", () => {
  const session = start(["CAT", "DOG", "HEN"]);
  session.play(guess("z"));
  const second = session.play(solve("cat"));
  expect(typesOf(second)).toEqual(["solve-tried", "round-ended", "round-started", "turn-passed"]);
  expect(second).toMatchObject({
    turn: 1,
    state: { round: 2, roundsWon: [0, 1], guessesLeft: 8, guessedLetters: [], answer: null },
  });
  expect(session.play(solve("dog")).turn).toBe(0);
  for (const letter of "hen") session.play(guess(letter));
  expect(session.game().state.roundsWon).toEqual([1, 2]);
  expect(resultsOf(session)).toEqual(["lost", "won"]);
});

test("seats that are level draw, and if nobody has won a round all lose", () => {
  const level = start(["CAT", "DOG"], { opponents: ["local", "local"] });
  for (const answer of ["cat", "dog"]) level.play(solve(answer));
  expect(resultsOf(level)).toEqual(["drawn", "drawn", "lost"]);

  const barren = start(["CAT", "DOG"], { maxWrongGuesses: 1 });
  expect(barren.play(guess("z")).events[1]).toMatchObject({ type: "round-ended", seat: null });
  expect(barren.play(guess("z")).message).toMatch(/Nobody wins\.$/);
  expect(resultsOf(barren)).toEqual(["lost", "lost"]);
});

test("alone, a lost round ends the game as a loss", () => {
  const session = start(["CAT", "DOG", "HEN"], { opponents: [], maxWrongGuesses: 1 });
  session.play(solve("cat"));
  expect(session.play(guess("z")).state).toMatchObject({ round: 2, answer: "DOG" });
  expect(resultsOf(session)).toEqual(["lost"]);
});

test("the last seat to stay wins, even from behind", () => {
  const session = start(["CAT", "DOG", "HEN"]);
  session.play(solve("cat"));
  session.play(guess("z"));
  session.quit();
  expect(resultsOf(session)).toEqual(["lost", "won"]);
});

test("an evil game never takes another round's word", () => {
  const list = ["CAT", "DOG"];
  const session = startGame("hangman", { answers: list, list, options: { evil: true, rounds: 2 } });
  session.play(solve("cat"));
  session.play(solve("dog"));
  expect(resultsOf(session)).toEqual(["won"]);
});

test("each round has the alphabet of its own word", () => {
  const session = start(["CAT", "КОТ"]);
  expect(session.game().alphabet).toContain("Q");
  expect(session.play(solve("cat")).alphabet).toContain("Ж");
  expect(session.play(guess("k")).refused).toBe("not-a-letter");
});

test("a game in words", () => {
  const moves = [guess("a"), solve("bat"), solve("cat"), solve("dog")];
  expect(transcript(start(["CAT", "DOG"]), moves)).toMatchSnapshot();
});
