import { wheelOfFortune } from "../../../../src/domain/games/wheel-of-fortune";
import { buy, guess, solve, spin } from "../../support/moves";
import { resultsOf, startGame, transcript } from "../../support/session";

const PHRASE = "COMPUTER SCIENCE IS THE BEST";

function start(answer = PHRASE, options = {}, moves = []) {
  const setup = { answers: [answer], options: { wheel: [310], ...options } };
  const session = startGame("wheel-of-fortune", setup);
  for (const move of moves) expect(session.play(move).refused).toBeUndefined();
  return session;
}

test("a recorded game", () => {
  const moves = [buy("e"), spin, guess("a"), guess("c"), buy("o"), spin, guess("z"), solve(PHRASE)];
  expect(transcript(start(), moves)).toMatchSnapshot();
});

test("a consonant pays for each time it appears, and a vowel costs $250", () => {
  const session = start();
  expect(session.game().actions).toEqual(["spin", "solve", "hint", "quit"]);
  expect(session.play(spin)).toMatchObject({
    actions: ["guess", "hint", "quit"],
    state: { spin: { wedge: 0, value: 310 } },
    events: [{ type: "spun", seat: 0, wedge: 0, value: 310, winnings: 0 }],
  });
  expect(session.play(guess("c"))).toMatchObject({
    message: "Yes! There are 3 C's in the puzzle!",
    actions: ["spin", "buy-vowel", "solve", "hint", "quit"],
    state: { winnings: [930], spin: null },
    events: [{ type: "letter-guessed", letter: "C", positions: [0, 10, 14], winnings: 930 }],
  });
  expect(session.play(buy("o"))).toMatchObject({
    message: "Yes! There is 1 O in the puzzle!",
    state: { winnings: [680], pattern: "CO______ _C___C_ __ ___ ____" },
    events: [{ type: "vowel-bought", letter: "O", positions: [1], winnings: 680 }],
  });
  for (const part of ["CO______ _C___C_", "$680", "C O", "spin", "buy a vowel", "solve"]) {
    expect(session.text()).toContain(part);
  }
  expect(session.play(buy("e")).state.winnings).toEqual([430]);
  expect(session.play(buy("a")).state).toMatchObject({ winnings: [180], missedLetters: ["A"] });
});

test.each([
  [
    249,
    {
      refused: "not-enough-money",
      detail: "You don't have enough to buy a vowel! It costs $250, so spin or solve the puzzle.",
    },
  ],
  [250, { state: { winnings: [0] } }],
])("buying a vowel with $%i", (amount, outcome) => {
  const session = start(PHRASE, { wheel: [amount] }, [spin, guess("m")]);
  expect(session.play(buy("e"))).toMatchObject(outcome);
});

test.each([
  [guess("e"), "not-a-consonant"],
  [guess("É"), "not-a-consonant"],
  [guess("c"), "already-guessed"],
  [guess("?"), "not-a-letter"],
  [spin, "action-not-allowed"],
  [buy("e"), "action-not-allowed"],
  [solve(PHRASE), "action-not-allowed"],
])("after a spin, %j is %s and the spin still stands", (move, code) => {
  const session = start(PHRASE, {}, [spin, guess("c"), spin]);
  expect(session.play(move).refused).toBe(code);
  expect(session.play(guess("m")).state.winnings).toEqual([1240]);
});

test.each([
  [guess("t"), "action-not-allowed"],
  [buy("y"), "not-a-vowel"],
  [buy("o"), "already-guessed"],
  [buy("12"), "not-a-letter"],
])("between spins, %j is %s", (move, code) => {
  expect(start(PHRASE, {}, [spin, guess("c"), buy("o")]).play(move).refused).toBe(code);
});

test.each([
  [1, "bankrupt", 0],
  [2, "bankrupt", 0],
  [3, "lose-a-turn", 930],
])("wedge %i is %s and leaves $%i", (wedge, value, winnings) => {
  const session = start(PHRASE, { wheel: [310, "bankrupt", 0, "lose-a-turn"] });
  session.rig(0, wedge);
  for (const move of [spin, guess("c"), spin]) session.play(move);
  expect(session.game()).toMatchObject({
    turn: 0,
    state: { winnings: [winnings], spin: null },
    events: [{ type: "spun", wedge, value, winnings }],
  });
});

test("nobody spins for vowels or buys them when none is hidden", () => {
  const onlyVowels = start("NOON", {}, [spin, guess("n")]);
  expect(onlyVowels.game().state).toMatchObject({
    hasHiddenConsonants: false,
    hasHiddenVowels: true,
  });
  expect(onlyVowels.play(spin).refused).toBe("no-consonants-left");
  const onlyConsonants = start("MOON", {}, [spin, guess("n"), buy("o"), spin, guess("z")]);
  expect(onlyConsonants.play(buy("a")).refused).toBe("no-vowels-left");
});

test("the state names the vowels and the price that is charged for one", () => {
  const session = start("MOONS", {}, [spin, guess("n")]);
  const { vowels, vowelPrice, winnings } = session.game().state;
  expect(vowels).toEqual([..."AEIOU"]);
  session.play(buy("o"));
  expect(session.game().state.winnings).toEqual([winnings[0] - vowelPrice]);
});

test("an accented vowel is a vowel, and a Spanish Ñ is a consonant of its own", () => {
  const session = start("ÑANDÚ", { language: "es" }, [spin, guess("ñ"), buy("u")]);
  expect(session.game().state).toMatchObject({ pattern: "Ñ___Ú", winnings: [60] });
});

test.each([
  ["solving", solve("noon!"), 620],
  ["the last letter", buy("o"), 370],
])("%s banks the winnings", (_, move, banked) => {
  const session = start("NOON", {}, [spin, guess("n"), move]);
  expect(session.game().state).toMatchObject({ banked: [banked], pattern: "NOON", answer: "NOON" });
  expect(resultsOf(session)).toEqual(["won"]);
});

test("a wrong solution loses a game played alone", () => {
  const session = start("NOON", {}, [spin, guess("n"), solve("neon")]);
  expect(session.game().state).toMatchObject({ banked: [0], answer: "NOON" });
  expect(session.game().events[1]).toMatchObject({ type: "round-ended", seat: null });
  expect(resultsOf(session)).toEqual(["lost"]);
});

test("the default wheel has 24 wedges, with Bankrupt and Lose a turn", () => {
  const { wheel } = wheelOfFortune.configure({}, null);
  expect(wheel).toHaveLength(24);
  expect(wheel).toEqual(expect.arrayContaining(["bankrupt", "lose-a-turn"]));
});

test.each([
  [{ wheel: [0, "bankrupt", "lose-a-turn"] }, "/body/wheel"],
  [{ bonusRound: true }, "/body/bonusRound"],
])("%j is refused with an answer", (options, path) => {
  expect(wheelOfFortune.configure(options, [PHRASE])).toMatchObject({ errors: [{ path }] });
});
