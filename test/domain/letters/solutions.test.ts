import { followHints } from "../../../scripts/checks/coach/play";
import { eligibility } from "../../../src/domain/entries/eligibility";
import { hangman } from "../../../src/domain/games/hangman";
import { lingo } from "../../../src/domain/games/lingo";
import { wheelOfFortune } from "../../../src/domain/games/wheel-of-fortune";
import { englishWords } from "../../../src/words/built-in";
import { guess, guessWord, solve } from "../support/moves";
import { adviceFor } from "../support/playouts";
import { entryOf, resultsOf, startGame } from "../support/session";

const start = (game, answer, options = {}) => startGame(game, { answers: [answer], options });

test("every built-in phrase with & is solved with AND", () => {
  const phrases = englishWords.stocks.phrases().filter(({ answer }) => answer.includes("&"));
  expect(phrases).not.toEqual([]);
  for (const { answer } of phrases) {
    const session = start("wheel-of-fortune", answer);
    session.play(solve(answer.replaceAll("&", "and")));
    expect(resultsOf(session)).toEqual(["won"]);
  }
});

test("in Hangman a repeated solution, one with no letter and a ligature are free", () => {
  const session = start("hangman", "word");
  session.play(solve("this & that"));
  expect(session.play(solve("This and that!")).refused).toBe("already-guessed");
  expect(session.play(solve("???")).refused).toBe("not-a-word");
  expect(session.play(guess("œ"))).toEqual({
    refused: "not-a-letter",
    detail: "œ is written as O and E: guess one at a time.",
  });
  expect(session.game().state.wrongGuesses).toBe(1);
});

test("a right solution is never taken for a repeat", () => {
  const session = start("hangman", "Muetze", { language: "de" });
  session.play(solve("Mutze"));
  expect(session.play(solve("Mütze")).seats[0].result).toBe("won");
});

test("on the wheel a solution with no letter is free, and a repeat passes the turn", () => {
  const session = start("wheel-of-fortune", "Hawaiʻi", { opponents: ["local"] });
  expect(session.play(solve("???")).refused).toBe("not-a-word");
  expect([1, 2].map(() => session.play(solve("Tahiti")).turn)).toEqual([1, 0]);
  expect(wheelOfFortune.words.objection("HAWAIʻI")).toBeNull();
});

test.each([
  ["fr", "cœur", 5, "coeur", "won"],
  ["fr", "coeur", 5, "cœur", "won"],
  ["ja", "かきくけ", 4, "かぎくけ", null],
])(
  "in Lingo, %s: %s of %i letters guessed as %s gives %s",
  (language, answer, length, word, result) => {
    const { options, seats } = start("lingo", answer, { language }).play(guessWord(word));
    expect([options.length, seats[0].result]).toEqual([length, result]);
  },
);

describe("a list stored by 1.0.0", () => {
  const list = ["CŒUR", "SŒUR", "NŒUD"].map(entryOf);

  test.each([
    [hangman, { length: 5 }],
    [hangman, { evil: true }],
    [lingo, {}],
    [wheelOfFortune, {}],
  ])("is spelled out in game %#", (engine, chosen) => {
    const options = { language: "fr", ...chosen };
    expect(list.filter(eligibility(engine.words, engine.configure(options, null)))).toEqual(list);
    const { view, leaders } = followHints(engine, { entry: list[0], list, options });
    expect(view.answer).toMatch(/^.OEU.$/);
    expect(leaders).toEqual([0]);
  });
});

describe("a game stored by 1.0.0", () => {
  /** A game whose first version holds this answer and these guessed letters, untouched. */
  function stored(game, answer, guessed = [], options = {}) {
    const rewrite = (state) =>
      game === "lingo"
        ? { ...state, answer }
        : { ...state, puzzle: { ...state.puzzle, answer, guessed } };
    return startGame(game, {
      answers: ["X".repeat([...answer].length)],
      options: { language: "fr", ...options },
      store: ({ match, events }) => ({
        match: match.version === 1 ? { ...match, state: rewrite(match.state) } : match,
        events,
      }),
    });
  }

  test.each([
    ["hangman", "ŒUF", [], [..."œuf"].map(guess)],
    ["hangman", "ŒUF", [], [..."oeuf"].map(guess)],
    ["hangman", "ŒUF", ["Œ"], [..."uf"].map(guess)],
    ["hangman", "ŒUF", [], [solve("oeuf")]],
    ["hangman", "HAWAIʻI", ["ʻ"], [..."hawi"].map(guess)],
    ["wheel-of-fortune", "ŒUF & LAIT", ["Œ"], [solve("œuf et lait")]],
    ["lingo", "CŒUR", [], ["chat", "cœur"].map(guessWord)],
    ["lingo", "CŒUR", [], [guessWord("coeur")]],
    ["lingo", "HAWAIʻI", [], [guessWord("hawaiʻi")]],
  ])("of %s with %s and %j guessed can be won", (game, answer, guessed, moves) => {
    const session = stored(game, answer, guessed);
    expect(moves.map((move) => session.play(move).refused).filter(Boolean)).toEqual([]);
    expect(resultsOf(session)).toEqual(["won"]);
  });

  test.each([
    ["hangman", "ŒUF", [], { maxWrongGuesses: 25 }],
    ["hangman", "HAWAIʻI", [..."AHIW"], {}],
    ["wheel-of-fortune", "ŒUF", [], { opponents: ["computer"] }],
    ["wheel-of-fortune", "ŒUF", [..."FOU"], { opponents: ["computer"] }],
    ["wheel-of-fortune", "CŒUR", [..."CRU"], { opponents: ["computer"] }],
    ["lingo", "CŒUR", [], { maxGuesses: 12 }],
    ["lingo", "ʻOHANA", [], { maxGuesses: 12 }],
  ])("of %s with %s and %j guessed is solved by legal hints", (game, answer, guessed, options) => {
    const session = stored(game, answer, guessed, options);
    for (let turns = 0; turns < 100 && session.match().status === "active"; turns++) {
      expect(session.play(adviceFor(session)).refused).toBeUndefined();
    }
    expect(resultsOf(session)).toContain("won");
  });
});
