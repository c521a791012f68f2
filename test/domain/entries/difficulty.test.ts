import { rateEntries } from "../../../src/domain/entries/difficulty";
import { finish } from "../../../src/domain/work";
import { englishWords } from "../../../src/words/built-in";
import { entryOf } from "../support/session";

function rate(answers) {
  const rated = finish(rateEntries(answers.map(entryOf)));
  return Object.fromEntries(rated.map(({ answer, difficulty }) => [answer, difficulty]));
}

test("rare letters make a word hard, at the same length", () => {
  const ratings = rate([
    ...englishWords.stocks.common().map((entry) => entry.answer),
    "RATE",
    "JAZZ",
  ]);
  expect([ratings.RATE, ratings.JAZZ]).toEqual(["easy", "hard"]);
  for (const difficulty of ["easy", "normal", "hard"]) {
    const share = Object.values(ratings).filter((rating) => rating === difficulty).length;
    expect(share / Object.keys(ratings).length).toBeCloseTo(1 / 3, 0.5);
  }
});

test("letters are common or rare by the list's own language", () => {
  const ratings = rate(["КОТ", "ТОК", "КТО", "РОТ", "КРОТ", "ТОРТ", "ЩУП"]);
  expect([ratings.КОТ, ratings.ЩУП]).toEqual(["easy", "hard"]);
});

test("entries keep their order, category and clue", () => {
  const entries = [
    { answer: "ZEBRA", category: "Animals", clue: "Striped" },
    { answer: "APPLE", category: null, clue: null },
  ];
  expect(finish(rateEntries(entries))).toMatchObject(entries);
  expect(finish(rateEntries([]))).toEqual([]);
});
