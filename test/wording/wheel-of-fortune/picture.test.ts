import { guess, spin } from "../../domain/support/moves";
import { startGame } from "../../domain/support/session";
import { descriptionOf, parseXml, textsOf, tilesOf } from "../../domain/support/xml";

const start = (options, setup = {}) =>
  startGame("wheel-of-fortune", { answers: ["NO ONES"], options, ...setup });

test.each([1, 2, 3, 24, 48])("a wheel of %i is turned to the wedge that was spun", (size) => {
  const session = start({ wheel: Array.from({ length: size }, (_, index) => 1001 + index) });
  session.rig(size - 1);
  session.play(spin);
  const elements = parseXml(session.picture());
  const angles = elements.flatMap(
    ({ attributes }) => attributes.transform?.match(/^rotate.*/) ?? [],
  );
  expect(new Set(angles).size).toBe(size);

  const atPointer = elements.findIndex(({ attributes }) => attributes.transform === "rotate(0)");
  const label = elements.slice(atPointer).find(({ name }) => name === "text");
  expect(label.text).toBe(`$${(1000 + size).toLocaleString("en")}`);
});

test("every kind of wedge is named in words", () => {
  const picture = start({ wheel: [1_000_000, 0, "lose-a-turn"] }).picture();
  expect(textsOf(picture)).toEqual(
    expect.arrayContaining(["$1,000,000", "BANKRUPT", "LOSE A TURN"]),
  );
});

test("the description tells the whole position", () => {
  const session = start({ wheel: [500], opponents: ["local"] }, { category: "Phrase" });
  for (const move of [spin, guess("n"), spin, guess("z"), spin]) session.play(move);
  expect(descriptionOf(session.picture())).toBe(
    "Seat 1 to play: a consonant for $500. Category: Phrase. " +
      "Puzzle: N blank, next word, blank N blank blank. Missed letters: Z. " +
      "Seat 0: $1,000, with $0 banked. Seat 1, to play: $0, with $0 banked.",
  );
  expect(textsOf(session.picture())).toContain("$1,000");
});

test("the answer is drawn only at the end, and users' text stays text", () => {
  const [category, clue] = ["</text><script>", '"><g onload="x">&amp;'];
  const session = start({}, { answers: ['<B> & "C"'], category, clue });
  expect(tilesOf(session.picture())).toBe('<>&""');
  session.quit();
  expect(tilesOf(session.picture())).toBe('<B>&"C"');
  expect(textsOf(session.picture())).toEqual(expect.arrayContaining([category, clue]));
});
