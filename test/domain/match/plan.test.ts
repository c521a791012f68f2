import { planGame } from "../../../src/domain/match/plan";
import { ENGINES, engineNamed } from "../../../src/domain/games/registry";
import { START_OF_PLAY } from "../support/session";

const plan = (game, request, maker = {}) =>
  planGame(engineNamed(game), request, {
    playerId: "ann",
    listLanguage: null,
    now: START_OF_PLAY,
    ...maker,
  });

test.each(ENGINES)("$name is ranked when a token asks for the defaults", (engine) => {
  expect(plan(engine.name, {}).plan).toMatchObject({ policy: { ranked: true }, preset: false });
  expect(plan(engine.name, engine.configure({}, null)).plan.policy.ranked).toBe(true);
  expect(plan(engine.name, {}, { playerId: null }).plan.policy.ranked).toBe(false);
});

test.each([
  ["es-MX", true],
  ["it", false],
])("in %s, ranked is %s where Spanish has words", (language, ranked) => {
  const planned = plan("hangman", { language }, { rankedLanguages: ["en", "es"] });
  expect(planned.plan.policy.ranked).toBe(ranked);
});

test.each([
  [{ evil: false, language: "EN" }, true, false],
  [{ maxWrongGuesses: 9 }, false, false],
  [{ wordListId: "list" }, false, false],
  [{ daily: "2030-01-01" }, false, false],
  [{ answer: "mellow" }, false, true],
  [{ seed: "" }, false, true],
])("with %j, ranked is %s and preset is %s", (request, ranked, preset) => {
  expect(plan("hangman", request).plan).toMatchObject({ policy: { ranked }, preset });
});

test.each([{ answer: "mellow", seed: "s" }, { wordListId: "list" }])(
  "the options in force leave out %j",
  (request) => {
    expect(plan("hangman", request).plan.options).toEqual({ language: "en", maxWrongGuesses: 8 });
  },
);

test("a set answer is put in the capitals of its language", () => {
  const { setEntries } = plan("hangman", { answer: " izmir ", language: "tr", clue: "A city" });
  expect(setEntries).toEqual([{ answer: "İZMİR", category: null, clue: "A city" }]);
});

test("a list's language is the game's, and another is refused", () => {
  const withList = (request) =>
    plan("hangman", { wordListId: "list", ...request }, { listLanguage: "es" });
  expect(withList({}).plan.options.language).toBe("es");
  expect(withList({ language: "fr" }).refused).toBe("invalid-request");
});

test.each([
  ["hangman", { answer: "1984" }, "unplayable-answer"],
  ["hangman", { answer: "a_b" }, "unplayable-answer"],
  ["wheel-of-fortune", { answer: "incomprehensible" }, "unplayable-answer"],
  ["lingo", { answer: "cat" }, "unplayable-answer"],
  ["hangman", { language: "zz" }, "invalid-request"],
  ["hangman", { answer: "mellow", wordListId: "list" }, "invalid-request"],
  ["hangman", { daily: "2030-01-01", maxWrongGuesses: 8 }, "invalid-request"],
  ["hangman", { daily: "2030-01-03" }, "invalid-request"],
  ["tic-tac-toe", { opponents: ["invited"] }, "unauthorized"],
])("%s with %j and no token is %s", (game, request, code) => {
  expect(plan(game, request, { playerId: null }).refused).toBe(code);
});
