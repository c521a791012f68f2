import { entryOf, followHints } from "../../../scripts/checks/coach/play";
import { lingo } from "../../../src/domain/games/lingo";
import { finish } from "../../../src/domain/work";
import { blockedIn } from "../../../src/words/blocked";
import { startGame } from "../support/session";

function hintsFor(answer, options) {
  const { turns, leaders } = followHints(lingo, { entry: entryOf(answer), options });
  return { words: turns.map(({ move }) => move.word), isWon: leaders.includes(0) };
}

test("on its way to an innocent answer, the Lingo coach steps round a blocked word", () => {
  const { words, isWon } = hintsFor("SETA", { language: "it", hardMode: true });
  expect(words).not.toContain("SEGA");
  expect(isWon).toBe(true);
});

test.each([
  ["it", "CAZZO"],
  ["it", "SHIT"],
  ["pt-BR", "MERDA"],
  ["nb", "FITTE"],
  ["pl", "KURWA"],
  ["ru", "ГОВНО"],
])("in %s, the Lingo coach does not spell out a blocked answer", (language, answer) => {
  expect(blockedIn(language)(answer)).toBe(true);
  expect(hintsFor(answer, { language, maxGuesses: 12 }).words).not.toContain(answer);
});

describe("with only vowels hidden and no money, the wheel's coach", () => {
  /** Two seats take turns at the hinted solutions, since alone a wrong one ends the game. */
  function solutionsFor(answer, language) {
    const options = { language, wheel: [1], opponents: ["local"] };
    const session = startGame("wheel-of-fortune", { answers: [answer], options });
    for (const letter of new Set(answer.replace(/[AEIOU ]/g, ""))) {
      session.play({ action: "spin" });
      session.play({ action: "guess", letter });
    }
    const solutions = [];
    while (session.game().status === "active") {
      const { engine, inputs } = session;
      const { move } = finish(engine.advise(session.scene(), session.game().turn, inputs.lexicon));
      solutions.push(move.answer);
      expect(session.play(move).status).toBeDefined();
    }
    return solutions;
  }

  test.each([
    ["COZZO", "it", "CAZZO"],
    ["SUGO DI", "it", "SEGA"],
    ["SHUT", "nl", "SHIT"],
  ])("finds %s without a blocked word", (answer, language, blocked) => {
    const solutions = solutionsFor(answer, language);
    expect(solutions.at(-1)).toBe(answer);
    expect(solutions.flatMap((text) => text.split(" "))).not.toContain(blocked);
  });

  test("gives a blocked answer only when no other filling is left", () => {
    expect(solutionsFor("FUCK", "it").at(-1)).toBe("FUCK");
  });
});
