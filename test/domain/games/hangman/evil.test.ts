import fc from "fast-check";
import { guess, solve } from "../../support/moves";
import { resultsOf, startGame } from "../../support/session";

const startEvil = (list, extra = {}) =>
  startGame("hangman", { answers: [list[0]], list, options: { evil: true }, ...extra });

const maskOf = (word, guessed) =>
  [...word].map((letter) => (guessed.includes(letter) ? letter : "_")).join("");

test("it dodges into the largest family", () => {
  const session = startEvil(["ELSE", "ALLY", "BETA", "COOL", "DEAL", "GOOD", "HOPE", "LONGER"]);
  expect(session.play(guess("e")).state).toMatchObject({ pattern: "____", wrongGuesses: 1 });
  expect(session.play(guess("o")).state).toMatchObject({ pattern: "_OO_", wrongGuesses: 1 });
});

test("a solution is wrong while another word fits, and right when none does", () => {
  const session = startEvil(["COOL", "GOOD"]);
  expect(session.play(solve("cool")).state.wrongGuesses).toBe(1);
  session.play(solve("good"));
  expect(resultsOf(session)).toEqual(["won"]);
});

test("it shows no clue or category that a later word could contradict", () => {
  const session = startEvil(["COOL", "GOOD"], { category: "Weather", clue: "Not warm" });
  expect(session.game().state).toMatchObject({ category: null, clue: null });
});

test("it always keeps a largest family, and ends on a word that fits all it has said", () => {
  const words = fc.string({ unit: fc.constantFrom(..."ABCDE"), minLength: 3, maxLength: 4 });
  const lists = fc.uniqueArray(words, { minLength: 1, maxLength: 60, size: "max" });
  const attempts = fc.array(fc.oneof(fc.constantFrom(..."ABCDEF"), fc.nat()), { maxLength: 12 });

  const property = fc.property(lists, attempts, fc.nat(), (list, tries, seed) => {
    const session = startEvil(list, { seed });
    const guessed = [];
    let fitting = list.filter((word) => word.length === list[0].length);

    for (const attempt of tries) {
      if (session.match().status === "finished" || guessed.includes(attempt)) continue;
      if (typeof attempt === "number") {
        const word = fitting[attempt % fitting.length];
        const [{ correct }] = session.play(solve(word)).events;
        expect(correct).toBe(fitting.length === 1);
        if (!correct) fitting = fitting.filter((other) => other !== word);
        continue;
      }
      guessed.push(attempt);
      const familyOf = (pattern) => fitting.filter((word) => maskOf(word, guessed) === pattern);
      const largest = Math.max(...fitting.map((word) => familyOf(maskOf(word, guessed)).length));
      fitting = familyOf(session.play(guess(attempt)).state.pattern);
      expect(fitting).toHaveLength(largest);
    }
    session.quit();
    expect(fitting).toContain(session.game().state.answer);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
