import fc from "fast-check";
import { parseLanguage } from "../../../src/domain/letters/language";
import { toPuzzleCase, whyUnplayable } from "../../../src/domain/letters/letters";
import { english } from "../../../src/wording/say";
import { guess, solve } from "../support/moves";
import { resultsOf, startGame } from "../support/session";

const hangman = (answer, language = "en") =>
  startGame("hangman", { answers: [answer], options: { language, maxWrongGuesses: 25 } });

describe("a guess reveals the letters that the language takes for the same", () => {
  test.each([
    ["en", "résumé", "e", "_É___É", "E"],
    ["en", "level", "é", "_E_E_", "E"],
    ["en", "cafe\u0301", "E\u0301", "___É", "E"],
    ["en", "mañana", "n", "__Ñ_N_", "N"],
    ["en", "smørrebrød", "o", "__Ø_____Ø_", "O"],
    ["es", "mañana", "n", "____N_", "N"],
    ["es", "mañana", "n\u0303", "__Ñ___", "Ñ"],
    ["es", "papá", "a", "_A_Á", "A"],
    ["de", "straße", "s", "S_____", "S"],
    ["de", "straße", "ß", "____ß_", "ß"],
    ["de", "äpfel", "a", "Ä____", "A"],
    ["sv", "ärta", "a", "___A", "A"],
    ["tr", "ışık izi", "i", "____ İ_İ", "İ"],
    ["tr", "ışık izi", "ı", "I_I_ ___", "I"],
    ["tr", "ışık izi", "I", "I_I_ ___", "I"],
    ["el", "σοφός", "ς", "Σ___Σ", "Σ"],
    ["el", "σοφός", "ό", "_Ο_Ό_", "Ο"],
    ["ru", "ёлке", "е", "Ё__Е", "Е"],
    ["ru", "мойки", "и", "____И", "И"],
    ["ru", "мойки", "й", "__Й__", "Й"],
    ["fr", "œuf", "e", "_E__", "E"],
    ["nl", "ĳs", "j", "_J_", "J"],
    ["en", "ﬁsh", "i", "_I__", "I"],
    ["en", "Cæsar", "a", "_A__A_", "A"],
    ["da", "æble", "æ", "Æ___", "Æ"],
    ["en", "Hawaiʻi", "i", "____IʻI", "I"],
    ["uk", "мʼяч", "я", "_ʼЯ_", "Я"],
    ["ja", "かがく", "カ", "か__", "カ"],
    ["ja", "かがく", "が", "_が_", "が"],
    ["en", "a\u202Eb", "a", "A_", "A"],
    ["ja", "𠮷田", "𠮷", "𠮷_", "𠮷"],
  ])("%s: %s, %s shows %s", (language, answer, letter, pattern, listed) => {
    const { state } = hangman(answer, language).play(guess(letter));
    expect(state).toMatchObject({ pattern, guessedLetters: [listed], missedLetters: [] });
  });

  test.each([
    ["en", "e", "É"],
    ["de", "ß", "ẞ"],
    ["el", "σ", "ς"],
  ])("%s: after %s, %s is a repeat", (language, first, second) => {
    const session = hangman("word λέξη", language);
    session.play(guess(first));
    expect(session.play(guess(second)).refused).toBe("already-guessed");
  });

  test("a Cyrillic А is not a Latin A", () => {
    expect(hangman("ALPHA Ж").play(guess("а")).state.missedLetters).toEqual(["А"]);
  });
});

test.each([
  ["en", "zéa", "AEZ"],
  ["es", "oñn", "NÑO"],
  ["sv", "öäzå", "ZÅÄÖ"],
])("%s: guesses %s are listed as %s", (language, letters, sorted) => {
  const session = hangman("word", language);
  for (const letter of letters) session.play(guess(letter));
  expect(session.game().state.guessedLetters).toEqual([...sorted]);
});

test("spaces, digits and punctuation show from the start", () => {
  expect(hangman(" it's  9-to-5! ").game().state.pattern).toBe("__'_ 9-__-5!");
});

test("positions count code points", () => {
  expect(hangman("𠮷e\u0301a").play(guess("a")).events[0].positions).toEqual([2]);
});

test.each([
  ["en", "Don't stop", "  dontSTOP! ", "won"],
  ["en", "Crème brûlée", "creme brulee", "won"],
  ["de", "Straße", "STRASSE", "won"],
  ["de", "Straße", "straße", "won"],
  ["tr", "İzmir", "izmir", "won"],
  ["el", "σοφός", "ΣΟΦΟΣ", "won"],
  ["tr", "İzmir", "IZMIR", null],
  ["es", "año", "ano", null],
  ["en", "Route 66", "route 6", null],
  ["en", "word", "?!", null],
  ["en", "Pots & pans", "pots and pans", "won"],
  ["en", "Pots & pans", "pots pans", "won"],
  ["en", "Pots and pans", "pots&pans", "won"],
  ["en", "Pots and pans", "pots pans", null],
  ["en", "Pots & pans", "pots und pans", null],
  ["de", "Kaffee & Kuchen", "kaffee und kuchen", "won"],
  ["es", "Padres e hijos", "padres & hijos", "won"],
  ["es", "Sal & pimienta", "sal y pimienta", "won"],
  ["fr", "œuf", "oeuf", "won"],
  ["fr", "oeuf", "œuf", "won"],
  ["fr", "œuf", "ouf", null],
  ["da", "æble", "aeble", null],
  ["da", "Århus", "aarhus", "won"],
  ["de", "Mütze", "Muetze", "won"],
  ["de", "Mütze", "Mutze", "won"],
  ["de-CH", "Grüße", "gruesse", "won"],
  ["de", "Muetze", "Mütze", "won"],
  ["de", "Mutze", "Muetze", null],
  ["en", "Mütze", "Muetze", null],
  ["en", "Hawaiʻi", "hawaii", "won"],
  ["uk", "мʼяч", "м'яч", "won"],
  ["hi", "किला", "किला", "won"],
  ["hi", "किला", "काला", null],
  ["hi", "हंस", "हस", null],
  ["ta", "கடல்", "கடல", null],
  ["th", "หมู", "หมี", null],
  ["th", "ไม้", "ไม่", null],
  ["ja", "かき", "かぎ", null],
  ["ja", "びょういん", "びよういん", null],
  ["ja", "かぎ", "カギ", "won"],
  ["he", "שָׁלוֹם", "שלום", "won"],
  ["ar", "كِتَاب", "كتاب", "won"],
  ["ru", "за́мок", "замок", "won"],
])("%s: %s solved as %j gives %s", (language, answer, attempt, result) => {
  const session = hangman(answer, language);
  session.play(solve(attempt));
  expect(resultsOf(session)).toEqual([result]);
});

test("any text with letters is won by typing its letters, in either normal form", () => {
  const letters = fc.constantFrom(..."aeiIİıñçßæøǆŉﬁΐςάйёשםあアが한𠮷 -7");
  const answers = fc.string({ unit: letters, minLength: 1, maxLength: 12 });
  const languages = fc.constantFrom("en", "es", "de", "tr", "lt", "el", "ru", "ja");
  const forms = fc.constantFrom("NFC", "NFD");
  const property = fc.property(answers, languages, forms, (answer, language, form) => {
    fc.pre(whyUnplayable(answer) === null);
    const session = hangman(answer, language);
    // Lithuanian sorts Ž apart from Z, and Ǆ with Z.
    const ligatures = language === "lt" ? /[æﬁ]/g : /[æǆﬁ]/g;
    for (const letter of answer) {
      const letters = letter.match(ligatures) ? [...toPuzzleCase(letter, language)] : [letter];
      for (const each of letters) session.play(guess(each.normalize(form)));
    }
    expect(session.game()).toMatchObject({ status: "finished", state: { wrongGuesses: 0 } });
    expect([...session.game().state.answer]).toHaveLength(
      [...answer.trim().replace(/ +/g, " ").replace(ligatures, "xx")].length,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("upper case keeps one position for ß", () => {
  expect(toPuzzleCase("Fußball", "de")).toBe("FUßBALL");
});

test.each(["", "1984", "?!", "SNAKE_CASE", "ʻ", "\u3164"])("%j is unplayable", (answer) => {
  expect(english(whyUnplayable(answer))).toMatch(/^It has (no letter|a "_")/);
});

describe("language tags", () => {
  test.each([
    ["EN", "en"],
    ["pt-br", "pt-BR"],
  ])("%s is read as %s", (tag, canonical) => {
    expect(parseLanguage(tag, "/body/language")).toBe(canonical);
  });

  test.each(["", "zz", "und", "en_US", "not a language"])("%j is refused by field", (tag) => {
    expect(parseLanguage(tag, "/body/language")).toMatchObject({
      refused: "invalid-request",
      errors: [{ path: "/body/language" }],
    });
  });
});
