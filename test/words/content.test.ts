import { isBlocked } from "../../scripts/words/blocklist";
import { DIFFICULTIES } from "../../src/domain/entries/entry";
import { toPuzzleCase, whyUnplayable } from "../../src/domain/letters/letters";
import { engineNamed } from "../../src/domain/games/registry";
import { finish, isWork } from "../../src/domain/work";
import { builtInWords, STOCKS } from "../../src/words/built-in";
import { buy, guess, guessWord, spin } from "../domain/support/moves";

const answersWhere = (entries, isWrong) => entries.filter(isWrong).map((entry) => entry.answer);
const lettersOnly = (text) => text.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The letters of an answer that a plain keyboard has. */
const keysOf = (answer) => [...new Set(answer.normalize("NFD").match(/[A-Z]/g))];

const WINNING_MOVES = {
  hangman: (answer) => keysOf(answer).map(guess),
  lingo: (answer) => [guessWord(answer)],
  "wheel-of-fortune": (answer) => [
    ...keysOf(answer).flatMap((key) => ("AEIOU".includes(key) ? [] : [spin, guess(key)])),
    ...keysOf(answer).flatMap((key) => ("AEIOU".includes(key) ? [buy(key)] : [])),
  ],
};

function isWinnable(game, entry) {
  const engine = engineNamed(game);
  if (whyUnplayable(entry.answer) || engine.words.objection?.(entry.answer)) return false;
  const context = {
    options: engine.configure({ wheel: [2000] }, entry.answer),
    staying: [0],
    random: () => 0,
    vocabulary: { list: null, builtIn: builtInWords },
    secrets: [],
  };
  let step = engine.start([entry], context);
  for (const move of WINNING_MOVES[game](entry.answer)) {
    const played = engine.play(step.state, 0, move, context);
    step = isWork(played) ? finish(played) : played;
    if (step.refused) return false;
  }
  return step.leaders?.[0] === 0;
}

describe.each([
  { stock: "common", game: "hangman", atLeast: 10_000, categories: 0 },
  { stock: "themed", game: "hangman", atLeast: 600, categories: 15 },
  { stock: "phrases", game: "wheel-of-fortune", atLeast: 1000, categories: 12 },
])("the $stock stock", ({ stock, game, atLeast, categories }) => {
  const entries = STOCKS[stock]();

  test(`has at least ${atLeast} entries, in at least ${categories} categories`, () => {
    expect(entries.length).toBeGreaterThanOrEqual(atLeast);
    const named = new Set(entries.flatMap((entry) => entry.category ?? []));
    expect(named.size).toBeGreaterThanOrEqual(categories);
    expect(answersWhere(entries, (entry) => !entry.category !== (categories === 0))).toEqual([]);
  });

  test(`fits the board of ${game}, and can be won letter by letter`, () => {
    expect(answersWhere(entries, (entry) => !isWinnable(game, entry))).toEqual([]);
  });

  test("is in tidy upper case, with no entry twice", () => {
    expect(answersWhere(entries, ({ answer }) => answer !== toPuzzleCase(answer, "en"))).toEqual(
      [],
    );
    const last = new Map(entries.map((entry) => [lettersOnly(entry.answer), entry]));
    expect(answersWhere(entries, (entry) => last.get(lettersOnly(entry.answer)) !== entry)).toEqual(
      [],
    );
  });

  test("is off the blocklist, clues and categories included", () => {
    const isUnfit = ({ answer, category, clue }) =>
      [answer, category, clue].some((text) => text && isBlocked(text));
    expect(answersWhere(entries, isUnfit)).toEqual([]);
  });
});

test("the blocklist catches a word, its inflections and a phrase that holds it", () => {
  const texts = ["GENOCIDE", "crippled", "A Damn Shame", "BUTTER"];
  expect(texts.map(isBlocked)).toEqual([true, true, true, false]);
});

test("the check for a win fails what can't be won", () => {
  expect(isWinnable("hangman", { answer: "ÞORN" })).toBe(false);
  expect(isWinnable("wheel-of-fortune", { answer: "INCOMPREHENSIBLE" })).toBe(false);
});

test("every themed word has a clue that does not hold it", () => {
  const givesAway = ({ answer, clue }) => !clue || lettersOnly(clue).includes(lettersOnly(answer));
  expect(answersWhere(STOCKS.themed(), givesAway)).toEqual([]);
});

test.each([4, 5, 6, 7, 8])(
  "common words of %i letters serve Lingo and each difficulty",
  (length) => {
    const entries = STOCKS.common().filter(({ answer }) => answer.length === length);
    expect(new Set(entries.map((entry) => entry.difficulty))).toEqual(new Set(DIFFICULTIES));
    expect(answersWhere(entries, (entry) => !isWinnable("lingo", entry))).toEqual([]);
    // Or a player could try such a word only in the game in which it is the answer.
    const dictionary = builtInWords.dictionary(length);
    expect(answersWhere(entries, ({ answer }) => !dictionary.has(answer))).toEqual([]);
  },
);
