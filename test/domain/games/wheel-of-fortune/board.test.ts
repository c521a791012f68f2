import fc from "fast-check";
import { wheelOfFortune } from "../../../../src/domain/games/wheel-of-fortune";
import { startGame } from "../../support/session";

const fits = (answer) => wheelOfFortune.words.objection(answer) === null;
const wordsOf = (...lengths) => lengths.map((length) => "A".repeat(length)).join(" ");

test.each([
  [[12, 14, 14, 12], true],
  [[5, 6, 7, 6, 14, 1, 10], true],
  [[14], true],
  [[14, 14, 12], true],
  [[15], false],
  [[13, 14, 13], false],
  [[12, 14, 14, 12, 1], false],
  [[8, 8, 8, 8, 8], false],
])("words of %j letters fit: %s", (lengths, expected) => {
  expect(fits(wordsOf(...lengths))).toBe(expected);
});

test("answers are in the Latin script", () => {
  expect(["CRÈME BRÛLÉE", "ПРИВЕТ", "A Ω"].map(fits)).toEqual([true, false, false]);
});

test("the board is the pattern, wrapped at words onto rows of 12, 14, 14 and 12 cells", () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 8 });
  const answers = lengths.map((each) => wordsOf(...each)).filter(fits);
  const property = fc.property(answers, (answer) => {
    const { board, pattern } = startGame("wheel-of-fortune", { answers: [answer] }).game().state;
    expect(board.map((row) => row.length)).toEqual([12, 14, 14, 12]);
    expect(board.join(" ").trim().replace(/ +/g, " ")).toBe(pattern);
  });
  fc.assert(property, { seed: 1 });
});
