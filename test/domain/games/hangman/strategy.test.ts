import fc from "fast-check";
import { entryOf, followHints } from "../../../../scripts/checks/coach/play";
import { randomList } from "../../../../scripts/checks/coach/word-games";
import { sample } from "../../../../src/domain/coach/odds";
import { hangman } from "../../../../src/domain/games/hangman";
import { toPuzzleCase } from "../../../../src/domain/letters/letters";
import type { WordPool } from "../../../../src/domain/entries/lexicon";
import { finish } from "../../../../src/domain/work";
import { englishWords } from "../../../../src/words/built-in";
import { english } from "../../../../src/wording/say";

const listOf = (...answers: string[]) => answers.map((answer) => entryOf(answer));

function tableShowing(pattern: string, guessed: string, guessesLeft = 8, ruledOut: string[] = []) {
  const view = {
    pattern,
    guessedLetters: [...guessed],
    missedLetters: [...guessed].filter((letter) => !pattern.includes(letter)),
    category: null,
    clue: null,
    answer: null,
    wrongGuesses: 8 - guessesLeft,
    guessesLeft,
  };
  const options = { language: "en", maxWrongGuesses: 8 };
  return { view, options, turn: 0, results: [null], ruledOut, scripts: ["Latn"] };
}

const hint = (
  scene: ReturnType<typeof tableShowing>,
  list: WordPool = listOf("CAT", "COT", "CAB", "DOG"),
) => finish(hangman.advise(scene, 0, { list, builtIn: englishWords }));

test("wins nearly every built-in word", () => {
  const games = sample(englishWords.stocks.common(), 200).map((entry) =>
    followHints(hangman, { entry }),
  );
  const wins = games.filter(({ leaders }) => leaders.length > 0).length;
  expect(wins / games.length).toBeGreaterThanOrEqual(0.95);
});

test("wins most English words that are in no pool", () => {
  const pooled = new Set(englishWords.stocks.common().map(({ answer }) => answer));
  const others = englishWords.reading().filter(({ word }) => !pooled.has(word));
  const games = sample(others, 50).map(({ word }) =>
    followHints(hangman, { entry: entryOf(word) }),
  );
  const wins = games.filter(({ leaders }) => leaders.length > 0).length;
  expect(wins / games.length).toBeGreaterThanOrEqual(0.85);
});

test("says how many likely answers have the letter", () => {
  const { move, reason } = hint(tableShowing("___", ""), listOf("CAT", "COW", "CUB"));
  expect(move).toEqual({ action: "guess", letter: "C" });
  expect(english(reason)).toBe("Try C: it is in 3 of the 3 likely answers.");
});

test("solves when one entry fits", () => {
  expect(hint(tableShowing("C__", "CT")).move).toEqual({ action: "solve", answer: "CAB" });
});

test("spells the word out on the last guess, in case the answer is another", () => {
  expect(hint(tableShowing("C__", "CT", 1)).move).toEqual({ action: "guess", letter: "A" });
});

test("drops a solution that was wrong, however it was spaced", () => {
  const list = listOf("CAT", "COT");
  const { move } = hint(tableShowing("C_T", "CT", 7, ["C-A-T"]), list);
  expect(move).toEqual({ action: "guess", letter: "O" });
});

test("recognises a built-in clue", () => {
  const [entry = entryOf("")] = englishWords.stocks.themed();
  const { turns } = followHints(hangman, { entry });
  expect(turns.map(({ move }) => move)).toEqual([{ action: "solve", answer: entry.answer }]);
});

test.each(["DON'T COUNT YOUR CHICKENS", "A NAÏVE QUESTION", "ROUTE 66 DINER"])(
  "wins %s, which is in no pool",
  (answer) => {
    expect(followHints(hangman, { entry: entryOf(answer) }).leaders).toEqual([0]);
  },
);

test.each([
  ["ru", "МОЛОКО"],
  ["el", "ΘΑΛΑΣΣΑ"],
  ["es", "MAÑANA"],
  ["he", "שלום"],
])("finds the letters of %s without any words", (language, answer) => {
  const options = { language, maxWrongGuesses: 25 };
  expect(followHints(hangman, { entry: entryOf(answer), options }).leaders).toEqual([0]);
});

test("keeps to the answer's script", () => {
  expect(hint({ ...tableShowing("______", ""), scripts: ["Cyrl"] }, []).move).toEqual({
    action: "guess",
    letter: expect.stringMatching(/^\p{Script=Cyrillic}$/u),
  });
});

test("two hints may take turns on a list that is not indexed yet", () => {
  const lexicon = { list: randomList(5000, 5), builtIn: englishWords };
  const tables = [tableShowing("_____", "E"), tableShowing("A____", "A")];
  const works = tables.map((scene) => hangman.advise(scene, 0, lexicon));
  for (let step = 0; step < 15; step++) {
    for (const work of works) expect(work.next().done).toBe(false);
  }
  expect(works.map(finish)).toEqual(tables.map((scene) => hint(scene, randomList(5000, 5))));
});

test("hints are legal, name their move and end the game, whatever the words", () => {
  const text = fc
    .string({ unit: fc.constantFrom(..."aeinstyzñéßøııжωあア漢𐐀 '-7"), maxLength: 9 })
    .filter((answer) => /\p{L}/u.test(answer));
  const languages = fc.constantFrom("en", "es", "tr", "lt", "ru", "ja", "ar", "haw");
  const lists = fc.option(fc.array(text, { maxLength: 8 }), { nil: undefined });
  fc.assert(
    fc.property(text, languages, lists, (answer, language, texts) => {
      const entry = (typed: string) => entryOf(toPuzzleCase(typed, language));
      const options = { language, maxWrongGuesses: 25 };
      const setup = { entry: entry(answer), options, list: texts?.map(entry) };
      for (const { move, reason, scene } of followHints(hangman, setup).turns) {
        expect(english(reason)).toContain(move.action === "guess" ? move.letter : move.answer);
        if (move.action === "solve") expect(scene.ruledOut).not.toContain(move.answer);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});
