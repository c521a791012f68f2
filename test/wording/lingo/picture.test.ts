import { guessWord } from "../../domain/support/moves";
import { startGame } from "../../domain/support/session";
import { descriptionOf, parseXml, tilesOf } from "../../domain/support/xml";

function afterAgain() {
  const session = startGame("lingo", { answers: ["GUAVA"] });
  session.play(guessWord("again"));
  return session;
}

test("the description tells every mark", () => {
  expect(descriptionOf(afterAgain().picture())).toBe(
    "4 guesses left. AGAIN: A elsewhere, G elsewhere, A in place, I not there, N not there. " +
      "Secret word: G blank A blank blank.",
  );
});

test("the next row holds the known letters, until the answer takes its place", () => {
  const session = afterAgain();
  expect(tilesOf(session.picture())).toBe("AGAIN" + "GA");
  session.quit();
  expect(tilesOf(session.picture())).toBe("AGAIN" + "GUAVA");
});

test("a letter that is elsewhere differs by shape, as its sample in the legend does", () => {
  const circles = parseXml(afterAgain().picture()).filter(({ name }) => name === "circle");
  expect(circles).toHaveLength(2 + 1);
});
