import { guess, solve } from "../../domain/support/moves";
import { startGame } from "../../domain/support/session";
import { descriptionOf, parseXml, textsOf, tilesOf } from "../../domain/support/xml";

const start = (answer, setup = {}) => startGame("hangman", { answers: [answer], ...setup });

const shapesOf = (session) =>
  parseXml(session.picture())
    .filter(({ name }) => name === "path" || name === "circle")
    .map((shape) => JSON.stringify(shape));

test("every miss adds to the drawing, and the last completes it, for any number of misses", () => {
  const endings = new Set();
  for (let maxWrongGuesses = 1; maxWrongGuesses <= 25; maxWrongGuesses++) {
    const session = start("A", { options: { maxWrongGuesses } });
    let before = shapesOf(session);
    for (let miss = 1; miss <= maxWrongGuesses; miss++) {
      session.play(solve(`wrong ${miss}`));
      const after = shapesOf(session);
      expect(after.slice(0, before.length)).toEqual(before);
      expect(new Set(after).size).toBeGreaterThan(before.length);
      before = after;
    }
    endings.add(before.join());
  }
  expect(endings.size).toBe(1);
});

test("the description tells the whole position", () => {
  const session = start("ICE AGE", { category: "Eras", clue: "Cold?" });
  for (const letter of "ezx") session.play(guess(letter));
  expect(descriptionOf(session.picture())).toBe(
    "6 guesses left. Wrong guesses: 2 of 8. Category: Eras. Clue: Cold? " +
      "Secret word: blank blank E, next word, blank blank E. Missed letters: X Z.",
  );
  expect(textsOf(session.picture())).toEqual(expect.arrayContaining(["Eras", "Cold?", "X Z"]));
});

test("the answer is drawn only at the end", () => {
  const session = start("MELLOW");
  session.play(guess("l"));
  expect(tilesOf(session.picture())).toBe("LL");
  session.quit();
  expect(tilesOf(session.picture())).toBe("MELLOW");
  expect(descriptionOf(session.picture())).toContain("Answer: MELLOW.");
});

test.each(["Ω".repeat(200), "ありがとう東京", `${"ДОЛГАЯ ФРАЗА, ".repeat(14)}ДА`])(
  "every character of a long or foreign answer is drawn (%#)",
  (answer) => {
    const session = start(answer);
    session.quit();
    expect(tilesOf(session.picture())).toBe(answer.replaceAll(" ", ""));
  },
);

test("Hebrew runs from right to left, and its numbers from left to right", () => {
  const session = start("אב 12", { options: { language: "he" } });
  session.quit();
  const elements = parseXml(session.picture());
  const leftOf = (character) => {
    const before = elements.slice(
      0,
      elements.findIndex(({ text }) => text === character),
    );
    return parseFloat(before.findLast(({ name }) => name === "g").attributes.transform.slice(10));
  };
  expect([..."אב12"].sort((one, other) => leftOf(one) - leftOf(other))).toEqual([..."12בא"]);
});

test("users' text stays text", () => {
  const [answer, category, clue] = ['<A>&"', "</text><script>", '"><g onload="x">&amp;'];
  const session = start(answer, { category, clue });
  session.quit();
  expect(textsOf(session.picture())).toEqual(expect.arrayContaining([category, clue]));
  expect(tilesOf(session.picture())).toBe(answer);
});

test("every miss changes the snowman, and nothing tells of a gallows", () => {
  for (const maxWrongGuesses of [1, 8, 25]) {
    const session = start("A", { options: { maxWrongGuesses } });
    const drawings = new Set();
    for (let miss = 0; miss <= maxWrongGuesses; miss++) {
      const picture = session.picture("snowman");
      expect(picture).not.toMatch(/hang|NaN/i);
      drawings.add(JSON.stringify(parseXml(picture).filter(({ name }) => name === "path")));
      session.play(solve(`wrong ${miss}`));
    }
    expect(drawings.size).toBe(maxWrongGuesses + 1);
  }
});
