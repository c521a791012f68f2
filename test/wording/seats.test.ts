import { whoIs } from "../../src/domain/games/who";
import { english } from "../../src/wording/say";

const person = (name = null) => ({ name, isComputer: false, isOpen: false });
const COMPUTER = { name: null, isComputer: true, isOpen: false };

test.each([
  ["It is your turn.", [person("Ada")]],
  ["It is your turn.", [person(), COMPUTER]],
  ["It is Ada's turn.", [person("Ada"), COMPUTER]],
  ["It is the computer's turn.", [COMPUTER, person()]],
  ["It is Computer 1's turn.", [COMPUTER, COMPUTER, person()]],
  ["It is seat 0's turn.", [person(), person()]],
  ["It is Ada (Seat 0)'s turn.", [person("Ada"), person("Ada")]],
  // A name is only ever a name.
  ["It is You's turn.", [person("You"), person("Bo")]],
  ["It is The computer's turn.", [person("The computer"), person("Bo")]],
])("%s", (sentence, seats) => {
  expect(english("game.turn", whoIs(0, { seats }))).toBe(sentence);
});
