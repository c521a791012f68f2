import fc from "fast-check";
import { entryOf, followHints, type Playthrough } from "../../../../scripts/checks/coach/play";
import { sample } from "../../../../src/domain/coach/odds";
import { toPuzzleCase } from "../../../../src/domain/letters/letters";
import { wheelOfFortune } from "../../../../src/domain/games/wheel-of-fortune";
import type { WheelOfFortune } from "../../../../src/domain/games/wheel-of-fortune/types";
import { englishWords } from "../../../../src/words/built-in";
import { english } from "../../../../src/wording/say";

const NO_MONEY_FOR_VOWELS = [1];

const solutionsIn = ({ turns }: Playthrough<WheelOfFortune>) =>
  turns.flatMap(({ move }) => (move.action === "solve" ? [move.answer] : []));

test("wins the built-in phrases alone", () => {
  const games = sample(englishWords.stocks.phrases(), 20).map((entry, seed) =>
    followHints(wheelOfFortune, { entry, seed }),
  );
  const wins = games.filter(({ leaders }) => leaders.length > 0).length;
  expect(wins / games.length).toBeGreaterThanOrEqual(0.95);
});

test.each(["DON'T FORGET THE MUSIC", "CAFÉ NUMBER 9"])(
  "reads %s from its consonants when it can't buy a vowel",
  (answer) => {
    const options = { wheel: NO_MONEY_FOR_VOWELS };
    const game = followHints(wheelOfFortune, { entry: entryOf(answer), options });
    expect(solutionsIn(game)).toEqual([answer.replace("É", "E")]);
    expect(game.leaders).toEqual([0]);
  },
);

test("reads the game's list", () => {
  const list = [entryOf("XOQU ZIBA"), entryOf("XAQI ZOMU")];
  const options = { wheel: NO_MONEY_FOR_VOWELS };
  const game = followHints(wheelOfFortune, { entry: entryOf("XAQI ZOMU"), options, list });
  expect(solutionsIn(game)).toEqual(["XAQI ZOMU"]);
});

test("alone, it spins for money before it solves; in company it solves", () => {
  const entry = entryOf("GOOD MORNING");
  const firstMove = (opponents: "local"[]) =>
    followHints(wheelOfFortune, { entry, list: [entry], options: { opponents } }).turns[0]?.move;
  expect(firstMove([])).toEqual({ action: "spin" });
  expect(firstMove(["local"])).toEqual({ action: "solve", answer: "GOOD MORNING" });
});

test.each([
  ["es", "AÑO"],
  ["is", "ÞÚ"],
  ["en", "ƷAŊ"],
])("finds consonants beyond Z in %s", (language, answer) => {
  const options = { language, wheel: [1000] };
  expect(followHints(wheelOfFortune, { entry: entryOf(answer), options }).leaders).toEqual([0]);
});

test.each(["local", "computer"] as const)(
  "two seats without money get through more vowels than the scene remembers (%s)",
  (opponent) => {
    const options = { wheel: NO_MONEY_FOR_VOWELS, opponents: [opponent] };
    const game = followHints(wheelOfFortune, { entry: entryOf("BUT XUQUZ"), options });
    expect(solutionsIn(game).length).toBeGreaterThan(25);
    expect(solutionsIn(game).at(-1)).toBe("BUT XUQUZ");
  },
);

test("computers buy vowels, miss and solve, but never from a bare board", () => {
  const list = sample(englishWords.stocks.phrases(), 20);
  const options = { opponents: ["computer", "computer"] } as const;
  const turns = list
    .flatMap((entry, seed) => followHints(wheelOfFortune, { entry, options, seed }).turns)
    .filter(({ seat }) => seat > 0);
  const events = turns.flatMap((turn) => turn.events);
  expect(events).toContainEqual(expect.objectContaining({ type: "vowel-bought" }));
  expect(events).toContainEqual(expect.objectContaining({ type: "letter-guessed", positions: [] }));
  expect(events).toContainEqual(expect.objectContaining({ type: "solve-tried", correct: true }));
  for (const { move, scene } of turns) {
    const hidden = scene.view.pattern.replace(/[^_]/g, "").length;
    const shown = scene.view.pattern.replace(/[^A-Z]/g, "").length;
    if (move.action === "solve") expect(shown).toBeGreaterThanOrEqual(hidden);
  }
});

test("hints and computers are legal and end the game, whatever the words", () => {
  const text = fc
    .string({ unit: fc.constantFrom(..."aeinstyzñéßøı '-7"), maxLength: 6 })
    .filter((answer) => /\p{L}/u.test(answer));
  const rules = fc.record({
    language: fc.constantFrom("en", "es", "tr", "lt", "da", "ru"),
    wheel: fc.constantFrom(NO_MONEY_FOR_VOWELS, [300, 0, "lose-a-turn" as const]),
    opponents: fc.subarray<"computer" | "local">(["computer", "local"]),
  });
  const lists = fc.option(fc.array(fc.oneof(text, fc.constant("жук"))), { nil: undefined });
  fc.assert(
    fc.property(text, rules, lists, fc.nat(), (answer, options, texts, seed) => {
      const entry = (typed: string) => entryOf(toPuzzleCase(typed, options.language));
      const setup = { entry: entry(answer), options, list: texts?.map(entry), seed };
      for (const { move, reason, scene } of followHints(wheelOfFortune, setup).turns) {
        if (move.action === "solve") expect(scene.ruledOut).not.toContain(move.answer);
        const named = "letter" in move ? move.letter : "answer" in move ? move.answer : "Spin";
        if (reason !== null) expect(english(reason)).toContain(named);
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});
