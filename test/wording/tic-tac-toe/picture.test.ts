import { mark } from "../../domain/support/moves";
import { startGame } from "../../domain/support/session";
import { descriptionOf, parseXml } from "../../domain/support/xml";

test("the winning line is drawn through its squares, and described", () => {
  const session = startGame("tic-tac-toe", { options: { opponents: ["local"] } });
  for (const move of [mark(1, 3), mark(1, 1), mark(2, 2), mark(2, 1)]) session.play(move);
  const named = (name) => parseXml(session.picture()).filter((element) => element.name === name);
  expect([named("path").length, named("circle").length]).toEqual([2, 2]);
  expect(descriptionOf(session.picture())).toMatch(/^X to move\. Row 1: O, empty, X\./);

  session.play(mark(3, 1));
  const middles = named("g")
    .slice(1)
    .map(({ attributes }) => attributes.transform.slice(10, -1));
  expect(named("path").at(-1).attributes.d).toBe(`M${middles[2]}L${middles[4]}L${middles[6]}`);
  expect(descriptionOf(session.picture())).toBe(
    "X wins! Row 1: O, empty, X. Row 2: O, X, empty. Row 3: X, empty, empty. " +
      "Winning line: row 1, column 3; row 2, column 2; row 3, column 1.",
  );
});
