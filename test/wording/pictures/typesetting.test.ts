import fc from "fast-check";
import { isRightToLeft, widthOf, wrap } from "../../../src/wording/pictures/typesetting";

test("lines break at spaces, and inside a word only when it is too long", () => {
  expect(wrap("TO BE UNBREAKABLE OR NOT", 6, () => 1)).toEqual([
    "TO BE",
    "UNBREA",
    "KABLE",
    "OR NOT",
  ]);
});

test("no line is too wide, and no character is lost", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."iW 東😀"), maxLength: 200, size: "max" });
  const property = fc.property(texts, fc.integer({ min: 2, max: 30 }), (text, limit) => {
    const lines = wrap(text, limit);
    expect(lines.filter((line) => widthOf(line) > limit)).toEqual([]);
    expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ["_ל__", "en", true],
  ["____", "he", true],
  ["____", "ar-EG", true],
  ["____", "en", false],
  ["_A__", "he", false],
])("%s in %s runs from right to left: %s", (text, language, expected) => {
  expect(isRightToLeft(text, language)).toBe(expected);
});
