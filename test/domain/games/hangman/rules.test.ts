import { hangman } from "../../../../src/domain/games/hangman";
import { english } from "../../../../src/wording/say";
import { guess, solve } from "../../support/moves";
import { resultsOf, startGame, transcript } from "../../support/session";

const start = (answer, options = {}) => startGame("hangman", { answers: [answer], options });

test("a recorded game", () => {
  const moves = [...[..."eae.lo"].map(guess), solve("yellow"), guess("m"), guess("w")];
  expect(transcript(start("MELLOW"), moves)).toMatchSnapshot();
});

test("a new game shows only the word's shape", () => {
  const game = start("MELLOW").game();
  expect(game).toMatchObject({ version: 1, turn: 0, message: english("hangman.rules") });
  expect(game.actions).toEqual(["guess", "solve", "hint", "quit"]);
  expect(game.options).toEqual({ language: "en", maxWrongGuesses: 8 });
  expect(game.state).toEqual({
    pattern: "______",
    round: 1,
    roundsWon: [0],
    guessedLetters: [],
    missedLetters: [],
    wrongGuesses: 0,
    guessesLeft: 8,
    category: null,
    clue: null,
    answer: null,
  });
});

test("MELLOW is won with one wrong guess", () => {
  const session = start("MELLOW");
  expect(session.play(guess("e")).events).toEqual([
    { version: 2, type: "letter-guessed", seat: 0, letter: "E", positions: [1], pattern: "_E____" },
  ]);
  expect(session.play(guess("a")).message).toBe("There are no A's in the word.");
  expect(session.play(guess("e"))).toEqual({
    refused: "already-guessed",
    detail: "You already guessed E, try again.",
  });
  expect(session.play(guess(" l ")).message).toBe("That guess is correct.");
  expect(session.text()).toBe(
    "Secret word: - E L L - -\nYou have 7 guesses left.\nLetters guessed: A E L",
  );

  for (const letter of "omw") session.play(guess(letter));
  const { message, state } = session.game();
  expect(message).toMatch(/Congratulations! You guessed the word\..* 1 wrong guess\./);
  expect(state).toMatchObject({ answer: "MELLOW", wrongGuesses: 1, missedLetters: ["A"] });
  expect(resultsOf(session)).toEqual(["won"]);
});

test("SIMPLE is lost on the eighth miss", () => {
  const session = start("SIMPLE");
  for (const letter of "eauoitrfn") session.play(guess(letter));
  expect(session.text()).toContain("You have 1 guess left.");
  const { message, state } = session.play(guess("y"));
  expect(message).toContain("You lose! The word was: SIMPLE");
  expect(state).toMatchObject({ answer: "SIMPLE", guessesLeft: 0 });
  expect(resultsOf(session)).toEqual(["lost"]);
});

test.each([".", "", " ", "7", "42", "_", "😀", "\u0301"])("%j is not a letter", (input) => {
  expect(start("MELLOW").play(guess(input))).toEqual({
    refused: "not-a-letter",
    detail: "Please enter an alphabetic character.",
  });
});

test("a repeated miss is refused too", () => {
  const session = start("MELLOW");
  session.play(guess("z"));
  expect(session.play(guess("Z")).refused).toBe("already-guessed");
});

test("a wrong solution costs a guess, and can be the last miss", () => {
  const session = start("MELLOW", { maxWrongGuesses: 2 });
  expect(session.play(solve("yellow"))).toMatchObject({
    state: { guessesLeft: 1, pattern: "______", answer: null },
    events: [{ type: "solve-tried", seat: 0, text: "YELLOW", correct: false }],
  });
  expect(session.play(solve("fellow")).message).toContain("You lose! The word was: MELLOW");
});

test("a right solution shows the whole word", () => {
  const { state } = start("MELLOW").play(solve("mellow"));
  expect(state).toMatchObject({ pattern: "MELLOW", answer: "MELLOW", wrongGuesses: 0 });
});

test("the text shows a hyphen as a slash, since a dash is a hidden letter", () => {
  expect(start("X-RAY").text()).toContain("Secret word: - / - - -");
});

test.each([{ evil: true }, { difficulty: "hard" }, { length: 4 }])(
  "%j conflicts with the answer MELLOW",
  (options) => {
    expect(hangman.configure(options, ["MELLOW"])).toMatchObject({
      refused: "invalid-request",
      errors: [{ path: `/body/${Object.keys(options)[0]}` }],
    });
  },
);
