import { eligibility } from "../../../src/domain/entries/eligibility";
import { engineNamed } from "../../../src/domain/games/registry";
import { entryOf } from "../support/session";

const ENTRIES = [
  { ...entryOf("TIGER"), category: "Wild Animals" },
  { ...entryOf("LYNX"), category: "Wild Animals", difficulty: "hard" },
  entryOf("TO BE"),
  entryOf("ΓΑΤΕΣ"),
  entryOf("INCOMPREHENSIBLE"),
];

test.each([
  ["hangman", {}, ["TIGER", "LYNX", "TO BE", "ΓΑΤΕΣ", "INCOMPREHENSIBLE"]],
  ["hangman", { category: " wild  ANIMALS" }, ["TIGER", "LYNX"]],
  ["hangman", { category: "Plants" }, []],
  ["hangman", { difficulty: "hard" }, ["LYNX"]],
  ["hangman", { length: 4 }, ["LYNX", "TO BE"]],
  ["lingo", {}, ["TIGER", "ΓΑΤΕΣ"]],
  ["wheel-of-fortune", {}, ["TIGER", "LYNX", "TO BE"]],
])("%s with %j may draw %j", (name, options, answers) => {
  const engine = engineNamed(name);
  const eligible = ENTRIES.filter(eligibility(engine.words, engine.configure(options, null)));
  expect(eligible.map((entry) => entry.answer)).toEqual(answers);
});
