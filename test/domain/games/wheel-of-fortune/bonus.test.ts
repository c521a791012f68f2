import { guess, pick, solve, spin } from "../../support/moves";
import { adviceFor } from "../../support/playouts";
import { resultsOf, startGame, transcript } from "../../support/session";

const start = (answers, options = {}) =>
  startGame("wheel-of-fortune", {
    answers,
    options: { wheel: [500], opponents: ["local"], bonusRound: true, ...options },
  });

function inBonus(answer = "BIRTHDAY CAKE", options = {}) {
  const session = start(["PARTY HATS", answer], options);
  session.play(solve("party hats"));
  return session;
}

test("solving banks the minimum prize, or the winnings if they are more", () => {
  const session = start(["PARTY HATS", "TOTTERS"], {
    bonusRound: false,
    rounds: 2,
    minimumPrize: 1000,
  });
  for (const move of [solve("party hats"), spin, guess("t"), solve("totters")]) session.play(move);
  expect(session.game().state.banked).toEqual([1000, 1500]);
});

test("the leader is given six letters, picks four, and banks the prize", () => {
  const session = inBonus();
  expect(session.game()).toMatchObject({
    turn: 0,
    actions: ["pick", "hint", "quit"],
    state: { bonus: true, triesLeft: null, pattern: "__RT____ ___E" },
  });
  for (const move of [spin, solve("birthday cake")]) {
    expect(session.play(move).refused).toBe("action-not-allowed");
  }
  expect(session.play(pick("c, d, m, a"))).toMatchObject({
    actions: ["solve", "hint", "quit"],
    state: { triesLeft: 3, pattern: "__RT_DA_ CA_E" },
  });
  expect(session.play(solve("birthday cake")).state.banked).toEqual([25000, 0]);
  expect(resultsOf(session)).toEqual(["won", "lost"]);
});

test.each(["cdm", "cdmab", "cdmp", "cdao", "ccma", "cdta", "cdme", "cd1a", "cdжa", ""])(
  "%j is a bad pick",
  (letters) => expect(inBonus().play(pick([...letters])).refused).toBe("bad-pick"),
);

test("letters that complete the puzzle solve it", () => {
  expect(inBonus("LETTERS").game().state.banked).toEqual([25000, 0]);
  expect(inBonus("CAMEL").play(pick("cdma")).state.banked).toEqual([25000, 0]);
});

test("three wrong tries lose the prize, but not the game, even alone", () => {
  const session = inBonus("BIRTHDAY CAKE", { opponents: [] });
  session.play(pick("cdma"));
  const left = ["a", "b", "c"].map((text) => session.play(solve(text)).state.triesLeft);
  expect(left).toEqual([2, 1, 0]);
  expect(session.game().state).toMatchObject({ banked: [0], answer: "BIRTHDAY CAKE" });
  expect(resultsOf(session)).toEqual(["won"]);
});

test.each(["quit", "timeOut"])("%s only ends the bonus round", (interruption) => {
  const session = inBonus();
  expect(session[interruption]().seats).toMatchObject([
    { result: "won", left: null },
    { result: "lost", left: null },
  ]);
});

test("a tie has no bonus round, and its puzzle stays secret", () => {
  const session = start(["PARTY HATS", "MAKE A WISH", "BIRTHDAY CAKE"], { rounds: 2 });
  for (const answer of ["party hats", "make a wish"]) session.play(solve(answer));
  expect(resultsOf(session)).toEqual(["drawn", "drawn"]);
  expect(JSON.stringify(session.game())).not.toContain("BIRTHDAY");
});

test("the coach can play it", () => {
  const session = inBonus("WINTER BLANKETS");
  while (session.game().status === "active") session.play(adviceFor(session));
  expect(session.game().state.banked).toEqual([25000, 0]);
});

test("the bonus round in words", () => {
  const moves = [pick("cdma"), solve("birthday case"), solve("birthday cake")];
  expect(transcript(inBonus(), moves)).toMatchSnapshot();
});
