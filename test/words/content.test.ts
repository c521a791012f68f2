import { isBlocked, isUnfitAlone } from "../../scripts/words/english/blocklist";
import { readBlocklist } from "../../scripts/words/other-languages/blocklist";
import { alphabetOf } from "../../src/domain/letters/alphabet";
import { DIFFICULTIES } from "../../src/domain/entries/entry";
import { toPuzzleCase, whyUnplayable } from "../../src/domain/letters/letters";
import { engineNamed } from "../../src/domain/games/registry";
import { finish, isWork } from "../../src/domain/work";
import { englishWords, wordsIn } from "../../src/words/built-in";
import { listLanguages } from "../../src/words/built-in/languages";
import { buy, guess, guessWord, spin } from "../domain/support/moves";

const answersWhere = (entries, isWrong) => entries.filter(isWrong).map((entry) => entry.answer);
const lettersOnly = (text) => text.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The keys of the language's keyboard that an answer needs. */
function keysOf(answer, language) {
  const { alphabet } = listLanguages().find((item) => item.language === language);
  const folded = alphabetOf(language).fold(answer);
  return alphabet.filter((key) => folded.includes(key));
}

const WINNING_MOVES = {
  hangman: (answer, keys) => keys.map(guess),
  lingo: (answer) => [guessWord(answer)],
  "wheel-of-fortune": (answer, keys) => [
    ...keys.flatMap((key) => ("AEIOU".includes(key) ? [] : [spin, guess(key)])),
    ...keys.flatMap((key) => ("AEIOU".includes(key) ? [buy(key)] : [])),
  ],
};

function isWinnable(game, entry, language = "en") {
  const engine = engineNamed(game);
  if (whyUnplayable(entry.answer) || engine.words.objection?.(entry.answer)) return false;
  const context = {
    options: engine.configure({ wheel: [2000], language }, [entry.answer]),
    staying: [0],
    random: () => 0,
    lexicon: { list: null, builtIn: englishWords },
    secrets: [],
  };
  let step = engine.start([entry], context);
  for (const move of WINNING_MOVES[game](entry.answer, keysOf(entry.answer, language))) {
    const played = engine.play(step.state, 0, move, context);
    step = isWork(played) ? finish(played) : played;
    if (step.refused) return false;
  }
  return step.leaders?.[0] === 0;
}

function blockerOf(language) {
  if (language === "en") return isBlocked;
  const { find } = readBlocklist(language);
  return (text) => find(text).length > 0;
}

const isEveryday = (entry) => entry.vocabulary !== "wide";
const A_YEAR = 366;

describe.each([
  { language: "en", stock: "common", game: "hangman", atLeast: 10_000, categories: 0 },
  { language: "en", stock: "themed", game: "hangman", atLeast: 600, categories: 15 },
  { language: "en", stock: "phrases", game: "wheel-of-fortune", atLeast: 1000, categories: 12 },
  ...["es", "fr", "de"].flatMap((language) => [
    { language, stock: "common", game: "hangman", atLeast: 2000, categories: 0 },
    { language, stock: "themed", game: "hangman", atLeast: 300, categories: 15 },
    { language, stock: "phrases", game: "wheel-of-fortune", atLeast: 300, categories: 8 },
  ]),
])("the $stock stock of $language", ({ language, stock, game, atLeast, categories }) => {
  const entries = wordsIn(language).stocks[stock]();

  test(`has at least ${atLeast} entries, in at least ${categories} categories`, () => {
    expect(entries.length).toBeGreaterThanOrEqual(atLeast);
    const named = new Set(entries.flatMap((entry) => entry.category ?? []));
    expect(named.size).toBeGreaterThanOrEqual(categories);
    expect(answersWhere(entries, (entry) => !entry.category !== (categories === 0))).toEqual([]);
  });

  test("has entries of each vocabulary level, and everyday ones of each difficulty", () => {
    const levels = new Set(entries.map((entry) => entry.vocabulary));
    expect(levels).toEqual(new Set(["basic", "everyday", "wide"]));
    const difficulties = new Set(entries.filter(isEveryday).map((entry) => entry.difficulty));
    expect(difficulties).toEqual(new Set(DIFFICULTIES));
  });

  test(`fits the board of ${game}, and can be won letter by letter`, () => {
    expect(answersWhere(entries, (entry) => !isWinnable(game, entry, language))).toEqual([]);
  });

  test("is in tidy upper case, with no entry twice", () => {
    const isUntidy = ({ answer }) => answer !== toPuzzleCase(answer, language);
    expect(answersWhere(entries, isUntidy)).toEqual([]);
    const last = new Map(entries.map((entry) => [lettersOnly(entry.answer), entry]));
    expect(answersWhere(entries, (entry) => last.get(lettersOnly(entry.answer)) !== entry)).toEqual(
      [],
    );
  });

  test("is off the blocklist, clues and categories included", () => {
    const blocks = blockerOf(language);
    const isUnfit = ({ answer, category, clue }) =>
      [answer, category, clue].some((text) => text && blocks(text));
    expect(answersWhere(entries, isUnfit)).toEqual([]);
  });
});

describe.each(["en", "es", "fr", "de"])("the words of %s", (language) => {
  const words = wordsIn(language);
  const { fold } = alphabetOf(language);
  const ofLength = (length) =>
    words.stocks.common().filter(({ answer }) => answer.length === length);

  test("every themed word has a clue that does not hold it", () => {
    const plain = (text) => fold(lettersOnly(text));
    const givesAway = ({ answer, clue }) => !clue || plain(clue).includes(plain(answer));
    expect(answersWhere(words.stocks.themed(), givesAway)).toEqual([]);
  });

  test("the everyday words and phrases last each daily for a year", () => {
    expect(ofLength(5).filter(isEveryday).length).toBeGreaterThanOrEqual(400);
    expect(words.stocks.phrases().filter(isEveryday).length).toBeGreaterThanOrEqual(A_YEAR);
  });

  test.each([4, 5, 6, 7, 8])("those of %i letters serve Lingo and each difficulty", (length) => {
    const entries = ofLength(length);
    expect(entries.filter(isEveryday).length).toBeGreaterThanOrEqual(100);
    expect(new Set(entries.map((entry) => entry.difficulty))).toEqual(new Set(DIFFICULTIES));
    expect(answersWhere(entries, (entry) => !isWinnable("lingo", entry, language))).toEqual([]);
    // Or a player could try such a word only in the game in which it is the answer.
    const dictionary = words.dictionary(length);
    expect(answersWhere(entries, ({ answer }) => !dictionary.has(fold(answer)))).toEqual([]);
    const isUnsuggested = ({ answer }) => words.unsuggested().has(fold(answer));
    expect(answersWhere(entries, isUnsuggested)).toEqual([]);
  });
});

test("the blocklist catches a word, its inflections and a phrase that holds it", () => {
  const texts = ["GENOCIDE", "crippled", "A Damn Shame", "BUTTER"];
  expect(texts.map(isBlocked)).toEqual([true, true, true, false]);
});

test.each([
  ["es", ["IDIOTAS", "Vete a la mierda", "LECHE"], ["ARROZ CON LECHE", "AÑO"]],
  ["fr", ["SALAUDS", "Quel bordel", "CHAT"], ["LE CHAT BOTTÉ", "CÔNE"]],
  ["de", ["SCHEIßE", "Du Idiot", "Leichen"], ["MÖHRE", "VÖGEL"]],
])("the blocklist of %s catches words, plurals and phrases, and no more", (language, bad, good) => {
  expect([...bad, ...good].filter(blockerOf(language))).toEqual(bad);
});

test("the check for a win fails what can't be won", () => {
  expect(isWinnable("hangman", { answer: "ÞORN" })).toBe(false);
  expect(isWinnable("wheel-of-fortune", { answer: "INCOMPREHENSIBLE" })).toBe(false);
});

describe("English secrets", () => {
  const levels = new Map(
    englishWords.stocks.common().map(({ answer, vocabulary }) => [answer, vocabulary]),
  );

  test.each([
    ["basic", ["APPLE", "AUNT", "SCHOOL", "COMPUTER"]],
    ["everyday", ["ATTORNEY", "VOLCANO", "GIRAFFE"]],
    ["wide", ["FICHE", "OCTAL", "CLIME", "OSCILLATE", "STUDENTSHIP", "WARREN", "THOU"]],
  ])("are %s: %j", (level, secrets) => {
    expect(secrets.filter((word) => levels.get(word) !== level)).toEqual([]);
  });

  test.each(["CANCER", "TUMOR", "OBESE", "AROUSE", "HANG", "WINE", "UGLY"])(
    "leave out %s, which is still a guess but never a hint",
    (word) => {
      expect(levels.has(word)).toBe(false);
      expect(englishWords.dictionary(word.length).has(word)).toBe(true);
      expect(englishWords.unsuggested().has(word)).toBe(true);
    },
  );

  test("hold no word that is unfit on its own", () => {
    const entries = [...englishWords.stocks.common(), ...englishWords.stocks.themed()];
    expect(answersWhere(entries, ({ answer }) => isUnfitAlone(answer))).toEqual([]);
  });
});
