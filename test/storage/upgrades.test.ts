import { message } from "../../src/domain/message";
import { parseEvents, parseSnapshot } from "../../src/storage/snapshot";
import { eventsInWords } from "../../src/wording/games/narration";
import { english } from "../../src/wording/say";
import { startGame } from "../domain/support/session";

test("a hint that was stored as English keeps its text, and a new one is said on reading", () => {
  const hint = (reason) => ({
    version: 2,
    type: "hint",
    seat: 0,
    action: "spin",
    body: {},
    reason,
  });
  const quit = { version: 3, type: "quit", seat: 0, reason: "asked" };
  const stored = [hint("Try {E}: it's old."), hint(message("hint.spin")), quit];
  expect(eventsInWords(parseEvents(JSON.stringify(stored)), english)).toEqual([
    hint("Try {E}: it's old."),
    hint("Spin the wheel: there are consonants still to find."),
    quit,
  ]);
});

test("a game of Lingo that was stored without a clue or a category has none", () => {
  const { state, ...match } = startGame("lingo", { answers: ["GUAVA"] }).match();
  const stored = { ...match, state: { answer: "GUAVA", guesses: [] } };
  expect(parseSnapshot({ format: 2, snapshot: JSON.stringify(stored) }).state).toEqual(state);
});

test.each([
  ["hangman", ({ puzzle, wrongGuesses }) => ({ puzzle, wrongGuesses })],
  ["wheel-of-fortune", ({ roundsWon, ...kept }) => ({ ...kept, roundsSolved: roundsWon })],
])("a game of %s that was won in format 2 has its round won", (name, inFormat2) => {
  const session = startGame(name, { answers: ["GUAVA"] });
  session.play({ action: "solve", answer: "guava" });
  const match = session.match();
  const snapshot = JSON.stringify({ ...match, state: inFormat2(match.state) });
  expect(parseSnapshot({ format: 2, snapshot })).toEqual(match);
  expect(match.state.roundsWon).toEqual([1]);
});
