import { entryOf, followHints } from "../../../scripts/checks/coach/play";
import { sample } from "../../../src/domain/coach/odds";
import { hangman } from "../../../src/domain/games/hangman";
import { lingo } from "../../../src/domain/games/lingo";
import { wheelOfFortune } from "../../../src/domain/games/wheel-of-fortune";
import { alphabetOf } from "../../../src/domain/letters/alphabet";
import { wordsIn } from "../../../src/words/built-in";
import { startGame } from "../support/session";

// followHints throws on any move that is refused.
describe.each(["es-MX", "fr", "de"])("the coach in %s", (language) => {
  const { stocks, unsuggested, reading } = wordsIn(language);
  const { fold } = alphabetOf(language);
  const winsOf = (games) => games.filter(({ leaders }) => leaders.includes(0)).length;
  const blockedIn = (games) =>
    games
      .flatMap(({ turns }) =>
        turns.flatMap(({ move }) => (move.word ?? move.answer ?? "").split(/\P{L}/u)),
      )
      .filter((word) => unsuggested().has(fold(word)));

  test("wins Hangman", () => {
    const games = sample(stocks.common("everyday"), 50).map((entry) =>
      followHints(hangman, { entry, options: { language } }),
    );
    expect(winsOf(games)).toBeGreaterThanOrEqual(games.length - 1);
  });

  test.each([false, true])(
    "wins Lingo with words that are fit to offer, hard mode %s",
    (hardMode) => {
      const fitting = [...stocks.common(), ...stocks.themed()].filter(({ answer }) =>
        /^\p{L}{5}$/u.test(answer),
      );
      const games = sample(fitting, 40).map((entry) =>
        followHints(lingo, { entry: { ...entry, clue: null }, options: { language, hardMode } }),
      );
      expect(winsOf(games)).toBeGreaterThanOrEqual(games.length - 1);
      expect(blockedIn(games)).toEqual([]);
    },
  );

  test("does not spell out a blocked word that was set as Lingo's answer", () => {
    const answers = sample(
      [...unsuggested()].filter((word) => word.length === 5),
      15,
    );
    const games = answers.map((answer) =>
      followHints(lingo, { entry: entryOf(answer), options: { language, maxGuesses: 12 } }),
    );
    expect(blockedIn(games)).toEqual([]);
  });

  test("finishes the wheel against computers", () => {
    const options = { language, opponents: ["computer", "computer"] };
    const games = sample(stocks.phrases(), 15).map((entry, seed) =>
      followHints(wheelOfFortune, { entry, options, seed }),
    );
    expect(winsOf(games)).toBeGreaterThan(0);
    // Some words that a hint won't offer alone are harmless in a phrase: JAQUE MATE.
    const harmless = new Set(reading().map(({ word }) => word));
    expect(blockedIn(games).filter((word) => !harmless.has(word))).toEqual([]);
  });
});

test("a Spanish Lingo game stored by 1.0.0 still takes any letters", () => {
  const asReleased = ({ match, events }) => {
    const { answer, guesses } = match.state;
    return { match: { ...match, state: { answer, guesses } }, events };
  };
  const session = startGame("lingo", {
    answers: ["perro"],
    options: { language: "es" },
    store: asReleased,
  });
  expect(session.play({ action: "guess", word: "aeiou" }).state.guessesLeft).toBe(4);
});
