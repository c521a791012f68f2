import fc from "fast-check";
import { lingo } from "../../../../src/domain/games/lingo";
import { markGuess } from "../../../../src/domain/games/lingo/marks";
import { english } from "../../../../src/wording/say";
import { guessWord } from "../../support/moves";
import { resultsOf, startGame, transcript } from "../../support/session";

const start = (answer, options = {}, list = undefined) =>
  startGame("lingo", { answers: [answer], list, options: { length: answer.length, ...options } });

test("a recorded game", () => {
  const moves = ["again", "gap", "gzzzz", "again", "grave", "guava"].map(guessWord);
  expect(transcript(start("GUAVA"), moves)).toMatchSnapshot();
});

describe("marks", () => {
  test.each([
    ["AGAIN", "GUAVA", "agA--"],
    ["SPEED", "ABIDE", "--e-d"],
    ["EERIE", "THOSE", "----E"],
    ["ALLOY", "LLAMA", "aLl--"],
    ["LEAST", "STEAL", "least"],
  ])("%s against %s reads %s", (word, answer, spelled) => {
    const session = start(answer);
    session.play(guessWord(word));
    expect(session.text()).toContain(`${word}  ${spelled}`);
  });

  test("a letter is marked as often as both words have it, exact matches first", () => {
    const words = fc.array(fc.constantFrom(..."ABC"), { minLength: 5, maxLength: 5 });
    const property = fc.property(words, words, (word, answer) => {
      const marks = markGuess(word.join(""), answer.join(""));
      expect(marks.map((mark) => mark === "correct")).toEqual(
        word.map((at, i) => at === answer[i]),
      );
      for (const letter of "ABC") {
        const own = marks.filter((_, at) => word[at] === letter);
        const copies = answer.filter((other) => other === letter).length;
        expect(own.filter((mark) => mark !== "absent")).toHaveLength(Math.min(own.length, copies));
        expect(own.join()).not.toMatch(/absent.*present/);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

test("the pattern holds the first letter and those found in place", () => {
  const session = start("GUAVA");
  expect(session.game().state).toEqual({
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
  const marks = ["present", "present", "correct", "absent", "absent"];
  expect(session.play(guessWord(" again "))).toMatchObject({
    state: { pattern: "G_A__", guesses: [{ word: "AGAIN", marks }], guessesLeft: 4 },
    events: [{ type: "word-guessed", seat: 0, word: "AGAIN", marks }],
  });
  expect(start("GUAVA", { firstLetter: false }).game().state.pattern).toBe("_____");
});

test.each([
  ["gap", "wrong-length"],
  ["", "wrong-length"],
  ["grapes", "wrong-length"],
  ["gzzzz", "not-a-word"],
  ["g1234", "not-a-word"],
  ["AGÁIN", "already-guessed"],
])("%j is refused as %s", (word, code) => {
  const session = start("GUAVA");
  session.play(guessWord("again"));
  expect(session.play(guessWord(word)).refused).toBe(code);
});

test("the answer and the list's words are accepted without the dictionary", () => {
  const session = start("ZORBL", {}, ["QUUXY"]);
  expect(session.play(guessWord("quuxy")).state.guessesLeft).toBe(4);
  expect(session.play(guessWord("zorbl")).status).toBe("finished");
});

test("another language takes any word, and marks it by its own letters", () => {
  const { state } = start("AÑOS", { language: "es" }).play(guessWord("a\u0301nzs"));
  expect(state.guesses[0].marks).toEqual(["correct", "absent", "absent", "correct"]);
});

test("in Turkish, the text keeps the dotted and the dotless i apart", () => {
  const session = start("KİLIT", { language: "tr" });
  session.play(guessWord("ıxixx"));
  expect(session.text()).toContain("IXİXX  ı-i--");
});

test.each([
  ["guava", "won"],
  ["grape", "lost"],
])("a last guess of %s has %s", (word, result) => {
  const session = start("GUAVA", { maxGuesses: 1 });
  expect(session.play(guessWord(word)).state).toMatchObject({ guessesLeft: 0, answer: "GUAVA" });
  expect(resultsOf(session)).toEqual([result]);
});

test("an answer sets the length", () => {
  expect(lingo.configure({}, null).length).toBe(5);
  expect(lingo.configure({}, ["PLANETS"]).length).toBe(7);
  expect(lingo.configure({ length: 5 }, ["PLANETS"]).refused).toBe("invalid-request");
});

test.each(["CAT", "BUTTERFLY", "TO BE", "R2D2"])("%s can't be an answer", (answer) => {
  expect(english(lingo.words.objection(answer))).toBe("It is not one word of 4 to 8 letters.");
});

test("the clue and the category show in the state, the text and the picture", () => {
  const session = startGame("lingo", {
    answers: ["guava"],
    category: "Fruit",
    clue: "Pink inside",
  });
  session.play(guessWord("again"));
  expect(session.game().state).toMatchObject({ category: "Fruit", clue: "Pink inside" });
  expect(session.text()).toContain("Category: Fruit\nClue: Pink inside");
  expect(session.picture()).toContain(">Pink inside</text>");
});

describe("hard mode", () => {
  test.each([
    ["GUAVA", "grape", "plant", "In hard mode, letter 1 must be G."],
    ["STEAL", "stale", "stood", "In hard mode, A must be used, L must be used and E must be used."],
    ["GUAVA", "again", "grape", "In hard mode, A must be used 2 times."],
  ])("for %s after %s, %s is refused for free", (answer, first, second, detail) => {
    const session = start(answer, { hardMode: true });
    session.play(guessWord(first));
    expect(session.play(guessWord(second))).toEqual({ refused: "clue-ignored", detail });
    expect(session.game().state.guessesLeft).toBe(4);
  });

  test("an absent letter may be used again, and a present one in the same place", () => {
    const session = start("STEAL", { hardMode: true });
    session.play(guessWord("crown"));
    session.play(guessWord("crate"));
    expect(session.play(guessWord("grate")).state.guessesLeft).toBe(2);
  });

  test("any letters will do only once no word of the dictionary would", () => {
    const session = start("QUICZ", { hardMode: true });
    session.play(guessWord("quilt"));
    expect(session.play(guessWord("quizx")).refused).toBe("not-a-word");
    session.play(guessWord("quick"));
    session.play(guessWord("quich"));
    expect(session.play(guessWord("quicx")).state.guessesLeft).toBe(1);
  });
});
