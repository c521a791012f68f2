import fc from "fast-check";
import { entryOf, followHints } from "../../../../scripts/checks/coach/play";
import { randomList } from "../../../../scripts/checks/coach/word-games";
import { alphabetOf } from "../../../../src/domain/letters/alphabet";
import { sample } from "../../../../src/domain/coach/odds";
import { toPuzzleCase } from "../../../../src/domain/letters/letters";
import { lingo } from "../../../../src/domain/games/lingo";
import { agrees, evidenceOf } from "../../../../src/domain/games/lingo/evidence";
import { markGuess } from "../../../../src/domain/games/lingo/marks";
import { splitter } from "../../../../src/domain/games/lingo/splitting";
import { finish } from "../../../../src/domain/work";
import { englishWords } from "../../../../src/words/built-in";
import { english } from "../../../../src/wording/say";

const RHYMES = ["BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "PATCH", "WATCH"];
const rhymes = RHYMES.map((answer) => entryOf(answer));

const wordOf = (letters: string, length: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });

test.each([4, 5, 6, 7, 8])("wins built-in words of %i letters with fit guesses", (length) => {
  const answers = englishWords.stocks.common().filter(({ answer }) => answer.length === length);
  for (const entry of sample(answers, 12)) {
    const { leaders, turns } = followHints(lingo, { entry, options: { length } });
    expect(leaders).toEqual([0]);
    expect(turns.filter(({ move }) => englishWords.unsuggested().has(move.word))).toEqual([]);
  }
});

test("spends a guess on a word that tells rhymes apart", () => {
  const options = { firstLetter: false, maxGuesses: 3 };
  for (const entry of rhymes) {
    const { leaders, turns } = followHints(lingo, { entry, options, list: rhymes });
    expect(RHYMES).not.toContain(turns[0]?.move.word);
    expect(leaders).toEqual([0]);
  }
});

test("the last guess is a possible answer", () => {
  const options = { firstLetter: false, maxGuesses: 1 };
  const { turns } = followHints(lingo, { entry: entryOf("WATCH"), options, list: rhymes });
  expect(RHYMES).toContain(turns[0]?.move.word);
});

test("uses the first letter, and remembers an opening for each", () => {
  for (const entry of rhymes) {
    const { turns } = followHints(lingo, { entry, list: rhymes });
    expect(turns.map(({ move }) => move.word)).toEqual([entry.answer]);
  }
});

test("finds a set answer that only the dictionary has", () => {
  const options = { maxGuesses: 8 };
  expect(followHints(lingo, { entry: entryOf("FJORD"), options, list: [] }).leaders).toEqual([0]);
});

test("never offers a blocked word, even when it is the answer", () => {
  const blocked = [...englishWords.unsuggested()].filter((word) => word.length === 5);
  for (const answer of sample(blocked, 5)) {
    const { turns } = followHints(lingo, { entry: entryOf(answer), options: { maxGuesses: 12 } });
    expect(turns.filter(({ move }) => blocked.includes(move.word))).toEqual([]);
  }
});

test.each([
  ["ru", "КНИГА"],
  ["es", "PLAYA"],
])("spells out an answer in %s without any words", (language, answer) => {
  const options = { language, maxGuesses: 12 };
  expect(followHints(lingo, { entry: entryOf(answer), options }).leaders).toEqual([0]);
});

test("two hints may take turns on a list that is not indexed yet", () => {
  const options = { language: "de", length: 5, maxGuesses: 5, firstLetter: true };
  const tables = ["ABCDE", "VWXYZ"].map((answer) => {
    const view = lingo.view({ answer, guesses: [] }, options, false);
    return { view, options, turn: 0, results: [null], ruledOut: [], scripts: ["Latn"] };
  });
  const start = () => {
    const lexicon = { list: randomList(5000, 5), builtIn: englishWords };
    return tables.map((scene) => lingo.advise(scene, 0, lexicon));
  };
  const works = start();
  for (let step = 0; step < 55; step++) {
    for (const work of works) expect(work.next().done).toBe(false);
  }
  expect(works.map(finish)).toEqual(start().map(finish));
});

test("the quick search groups answers as the real marks do", () => {
  const cases = fc.integer({ min: 4, max: 8 }).chain((length) => {
    const word = wordOf("ABCD", length);
    return fc.tuple(word, fc.array(word, { minLength: 1, maxLength: 60, size: "max" }));
  });
  fc.assert(
    fc.property(cases, ([guess, answers]) => {
      const split = finish(splitter(answers.map((keys) => ({ keys }))));
      const marks = new Set(answers.map((answer) => markGuess(guess, answer).join()));
      expect(split(guess).groups).toBe(marks.size);
    }),
    { seed: 1 },
  );
});

test("a word agrees with the evidence just when it would have been marked the same", () => {
  const word = wordOf("ABC", 4);
  const options = { language: "en", length: 4, maxGuesses: 5, firstLetter: false };
  fc.assert(
    fc.property(word, word, fc.array(word, { maxLength: 2 }), (answer, other, words) => {
      const guesses = words.map((guess) => ({ word: guess, marks: markGuess(guess, answer) }));
      const view = lingo.view({ answer, guesses }, options, false);
      expect(agrees(other, evidenceOf(view, alphabetOf("en")))).toBe(
        guesses.every((guess) => markGuess(guess.word, other).join() === guess.marks.join()),
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("hints are legal and name their word, whatever the words", () => {
  const word = wordOf("aeinstyñéßøıжωあア漢𐐀", 4);
  const languages = fc.constantFrom("en", "es", "tr", "lt", "ru", "ja");
  const lists = fc.option(fc.array(fc.oneof(word, fc.constant("a b7"))), { nil: undefined });
  const switches = fc.record({ firstLetter: fc.boolean(), hardMode: fc.boolean() });
  fc.assert(
    fc.property(word, languages, lists, switches, (answer, language, texts, switched) => {
      const entry = (typed: string) => entryOf(toPuzzleCase(typed, language));
      const options = { language, length: 4, maxGuesses: 12, ...switched };
      const setup = { entry: entry(answer), options, list: texts?.map(entry) };
      for (const { move, reason } of followHints(lingo, setup).turns) {
        expect(english(reason)).toContain(move.word);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("in hard mode it keeps to the marks, where it would otherwise probe", () => {
  const options = { firstLetter: false, maxGuesses: 12, hardMode: true };
  for (const entry of rhymes) {
    expect(followHints(lingo, { entry, options, list: rhymes }).leaders).toEqual([0]);
  }
  for (const answer of ["QUICZ", "EEAAE", "TSRIF"]) {
    expect(followHints(lingo, { entry: entryOf(answer), options }).view.answer).toBe(answer);
  }
});

test("it finds a themed word by its clue, in the dictionary or not", () => {
  for (const entry of englishWords.stocks
    .themed()
    .filter(({ answer }) => /^[A-Z]{5}$/.test(answer))) {
    const { turns } = followHints(lingo, { entry, options: { category: entry.category } });
    expect(turns.map(({ move }) => move.word)).toEqual([entry.answer]);
  }
});
