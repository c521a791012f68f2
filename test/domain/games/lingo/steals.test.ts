import { lingo } from "../../../../src/domain/games/lingo";
import { guessWord } from "../../support/moves";
import { adviceFor } from "../../support/playouts";
import { resultsOf, startGame, transcript } from "../../support/session";

const start = (answers, options = {}) =>
  startGame("lingo", {
    answers,
    options: { opponents: ["local", "local"], maxGuesses: 2, rounds: answers.length, ...options },
  });
const playAll = (session, ...words) => words.map((word) => session.play(guessWord(word))).at(-1);

test("each seat opens one round by default", () => {
  const opponents = ["local", "computer"];
  expect(lingo.configure({ opponents }, null).rounds).toBe(3);
  expect(lingo.configure({ opponents }, ["GUAVA"]).rounds).toBe(1);
  expect(lingo.configure({}, null).rounds).toBeUndefined();
});

test("when the opener runs out, each other seat gets one guess and one more letter", () => {
  const session = start(["GUAVA", "LEMON"]);
  expect(playAll(session, "ghost")).toMatchObject({ turn: 0, state: { steal: false } });
  const first = playAll(session, "greet");
  expect(first).toMatchObject({
    turn: 1,
    state: { pattern: "GU___", guessesLeft: 1, steal: true },
  });
  expect(first.events.at(-1)).toMatchObject({ type: "steal-offered", seat: 1, position: 1 });
  expect(playAll(session, "guest")).toMatchObject({ turn: 2, state: { pattern: "GUA__" } });

  const next = playAll(session, "guava");
  expect(next.events[0]).toMatchObject({ type: "word-guessed", seat: 2, steal: true });
  expect(next).toMatchObject({
    turn: 1,
    state: { round: 2, roundsWon: [0, 0, 1], pattern: "L____", guesses: [], steal: false },
  });
});

test("the steals go round the table from the opener, and if all fail nobody wins the round", () => {
  const session = start(["GUAVA", "LEMON"]);
  playAll(session, "guava");
  const turns = ["light", "laugh", "lucky"].map((word) => playAll(session, word).turn);
  expect(turns).toEqual([1, 2, 0]);
  expect(playAll(session, "lymph").state).toMatchObject({ roundsWon: [1, 0, 0], guessesLeft: 0 });
  expect(resultsOf(session)).toEqual(["won", "lost", "lost"]);
});

test("the only hidden letter is not given away", () => {
  const stealing = playAll(start(["LIGHT"], { maxGuesses: 1, firstLetter: false }), "night");
  expect(stealing.state).toMatchObject({ pattern: "_IGHT", steal: true });
  expect(stealing.events.at(-1).position).toBeNull();
});

test("an opener who runs out of time loses the word to the others", () => {
  const session = start(["GUAVA"], { turnSeconds: 30, onTimeout: "pass" });
  expect(session.timeOut()).toMatchObject({ turn: 1, state: { pattern: "GU___", guessesLeft: 1 } });
  session.timeOut();
  session.timeOut();
  expect(resultsOf(session)).toEqual(["lost", "lost", "lost"]);
});

test("options.length follows the round's word", () => {
  const session = start(["GUAVA", "PLANETS"], { anyLength: true });
  expect(playAll(session, "guava").options.length).toBe(7);
});

test("an obscenity shows as asterisks, while the rules and the coach know its letters", () => {
  const session = start(["WATCH"], { hardMode: true, maxGuesses: 5 });
  const played = playAll(session, "bitch");
  expect(played.state.guesses).toMatchObject([{ word: "*****" }]);
  const again = playAll(session, "bitch");
  expect(again.refused).toBe("already-guessed");
  expect(JSON.stringify([played, again, session.text(), session.picture()])).not.toMatch(/BITCH/);
  expect(playAll(session, "world").refused).toBe("clue-ignored");
  expect(adviceFor(session).word).toMatch(/^..TCH$/);

  const alone = playAll(start(["WATCH"], { opponents: [] }), "bitch");
  expect(alone.state.guesses).toMatchObject([{ word: "BITCH" }]);
});

test("a game in words", () => {
  const session = start(["GUAVA"], { opponents: ["local"], maxGuesses: 1 });
  expect(transcript(session, ["ghost", "guava"].map(guessWord))).toMatchSnapshot();
});
