import fs from "node:fs";
import { basename, dirname } from "node:path";
import { alphabetOf } from "../../src/domain/letters/alphabet";
import { isLetter, toPuzzleCase } from "../../src/domain/letters/letters";
import { wordsIn } from "../../src/words/built-in";
import { listLanguages } from "../../src/words/built-in/languages";

test("a file is read when it is first used, and only then", async () => {
  const read = jest.spyOn(fs, "readFileSync");
  const filesRead = () =>
    read.mock.calls
      .map(([path]) => String(path))
      .filter((path) => /\.(tsv|txt)$/.test(path))
      .map((path) => `${basename(dirname(path))}/${basename(path)}`);
  await jest.isolateModulesAsync(async () => {
    const french = (await import("../../src/words/built-in")).wordsIn("fr");
    expect(filesRead()).toEqual([]);
    expect(french.stocks.common()).toBe(french.stocks.common());
    expect(french.dictionary(5)).toBe(french.dictionary(5));
    expect(filesRead()).toEqual(["fr/secret-words.tsv", "fr/guesses-5.txt"]);
  });
  read.mockRestore();
});

test("a regional tag has its language's words, and most languages have none", () => {
  expect(wordsIn("es-MX")).toBe(wordsIn("es"));
  expect(wordsIn("it")).toBeNull();
});

describe.each([
  { language: "es", real: "COMIÓ NIÑOS JUGABAN ROJAS PINGÜINO", unfit: "MIERDA", short: "DE" },
  { language: "fr", real: "ÉCOLES COEURS MANGEAIT FINIRA BEAUX", unfit: "MERDE", short: "LE" },
  { language: "de", real: "HÄUSER STRAßEN GINGEN KLEINEM LACHST", unfit: "ARSCH", short: "IM" },
])("the dictionary of $language", ({ language, real, unfit, short }) => {
  const words = wordsIn(language);
  const { fold } = alphabetOf(language);
  const accepts = (word) => words.dictionary(word.length).has(fold(word));

  test("takes inflected words, but not any letters", () => {
    expect(real.split(" ").filter((word) => !accepts(word))).toEqual([]);
    expect(["AEIOU", "RSTLN", short].filter(accepts)).toEqual([]);
  });

  test("knows how its words are written", () => {
    const written = real.split(" ").slice(1);
    expect(written.map((word) => words.spelling(fold(word)))).toEqual(written);
  });

  test("takes a rude word, and keeps it from hints and computer players", () => {
    const reading = words.reading().map(({ word }) => word);
    expect(accepts(unfit)).toBe(true);
    expect(words.unsuggested().has(unfit)).toBe(true);
    expect(reading).not.toContain(unfit);
    expect(reading).toContain(short);
  });
});

describe("the list of languages", () => {
  const languages = listLanguages();
  const named = (tag) => languages.find(({ language }) => language === tag);

  test("has at least 30, and says which have words", () => {
    expect(languages.length).toBeGreaterThanOrEqual(30);
    const withWords = languages.filter(({ hasWords }) => hasWords);
    expect(withWords.map(({ language }) => language)).toEqual(["de", "en", "es", "fr"]);
    expect(named("de")).toMatchObject({ name: "German", nativeName: "Deutsch" });
  });

  test.each([
    ["es", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"],
    ["fr", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
    ["de", "ABCDEFGHIJKLMNOPQRSßTUVWXYZ"],
    ["sv", "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ"],
    ["el", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"],
  ])("gives %s the keys %s", (language, keys) => {
    expect(named(language).alphabet.join("")).toBe(keys);
  });

  test.each(languages)("gives $name capitals that differ, and spell its own name", (item) => {
    const { language, alphabet, nativeName } = item;
    const { key } = alphabetOf(language);
    const keys = new Set(alphabet.map(key));
    expect(keys.size).toBe(alphabet.length);
    expect(alphabet.map((letter) => toPuzzleCase(letter, language))).toEqual(alphabet);
    const needed = [...toPuzzleCase(nativeName, language)].filter(isLetter);
    expect(needed.filter((letter) => !keys.has(key(letter)))).toEqual([]);
  });
});

test.each(["es", "fr"])(
  "the rare guesses of %s are words that hints don't choose among",
  (language) => {
    const { dictionary, rareGuesses } = wordsIn(language);
    for (const length of [4, 5, 6, 7, 8]) {
      const rare = [...rareGuesses(length).keys()];
      const shape = new RegExp(`^[A-ZÑ]{${length}}$`);
      expect(rare.length).toBeGreaterThan(300);
      expect(rare.filter((word) => !shape.test(word) || dictionary(length).has(word))).toEqual([]);
    }
  },
);
