import { buy, guess, solve, spin } from "../../support/moves";
import { resultsOf, startGame } from "../../support/session";

const ANSWERS = ["RED ROSE", "BLUE MOON", "GREEN TEA", "BLACK CAT", "WHITE LIE"];
const [FIRST, SECOND, THIRD, FOURTH] = ANSWERS.map(solve);
const WRONG = solve("no idea");

/** Every seat is taken by a person, named "seat 0" and so on. A spin pays $500 unless rigged. */
function start(seats, rounds, moves = [], draws = []) {
  const opponents = Array(seats - 1).fill("invited");
  const session = startGame("wheel-of-fortune", {
    answers: ANSWERS.slice(0, rounds),
    maker: "seat 0",
    options: { opponents, rounds, wheel: [500, "bankrupt", "lose-a-turn"] },
  });
  for (let seat = 1; seat < seats; seat++) session.join(`seat ${seat}`);
  session.rig(...draws, ...Array(10).fill(0));
  for (const move of moves) expect(session.play(move).refused).toBeUndefined();
  return session;
}

test.each([
  ["a missed consonant", [spin, guess("z")], []],
  ["a missed vowel", [spin, guess("r"), buy("u")], []],
  ["Bankrupt", [spin], [1]],
  ["Lose a turn", [spin], [2]],
  ["a wrong solution", [WRONG], []],
])("%s passes the turn", (_, moves, draws) => {
  const { turn, events, state } = start(3, 1, moves, draws).game();
  expect([turn, state.spin]).toEqual([1, null]);
  expect(events.at(-1)).toMatchObject({ type: "turn-passed", seat: 1 });
});

test("a hit keeps the turn, and the last seat passes to the first", () => {
  expect(start(3, 1, [spin, guess("r"), buy("e")]).game().turn).toBe(0);
  expect(start(3, 1, [WRONG, WRONG, WRONG]).game().turn).toBe(0);
});

test("only the solver banks, and the next round starts afresh", () => {
  const game = start(2, 2, [spin, guess("r"), WRONG, spin, guess("d"), FIRST]).game();
  expect(game.state).toMatchObject({
    round: 2,
    pattern: "____ ____",
    guessedLetters: [],
    winnings: [0, 0],
    banked: [0, 500],
    answer: null,
  });
  expect(game.events.slice(1, 3)).toMatchObject([
    { type: "round-ended", round: 1, seat: 1, answer: "RED ROSE", banked: [0, 500] },
    { type: "round-started", round: 2, pattern: "____ ____", board: game.state.board },
  ]);
});

test("Bankrupt spares what is banked", () => {
  const moves = [spin, guess("r"), FIRST, WRONG, spin, guess("b"), spin];
  const { state } = start(2, 2, moves, [0, 0, 1]).game();
  expect(state).toMatchObject({ winnings: [0, 0], banked: [1000, 0] });
});

test("the opening seat rotates, whoever solved", () => {
  const session = start(3, 5);
  const openers = [FIRST, SECOND, THIRD, FOURTH].map((solution) => {
    session.play(WRONG);
    session.play(WRONG);
    return session.play(solution).turn;
  });
  expect(openers).toEqual([1, 2, 0, 1]);
});

test.each([
  ["most money wins", 2, [FIRST, spin, guess("b"), SECOND, THIRD], ["lost", "won"]],
  ["then most rounds solved", 2, [FIRST, SECOND, THIRD], ["won", "lost"]],
  ["else the leaders draw", 4, [FIRST, SECOND, THIRD], ["drawn", "drawn", "drawn", "lost"]],
])("%s", (_, seats, moves, results) => {
  expect(resultsOf(start(seats, 3, moves))).toEqual(results);
});

describe("a seat that quits", () => {
  test("on its turn takes its spin with it", () => {
    const session = start(3, 1, [spin]);
    expect(session.quit("seat 0")).toMatchObject({ turn: 1, state: { spin: null } });
    expect(resultsOf(session)).toEqual(["lost", null, null]);
  });

  test("out of turn leaves the other's spin standing, and is passed over", () => {
    const session = start(3, 1, [spin]);
    expect(session.quit("seat 1")).toMatchObject({ turn: 0, state: { spin: { value: 500 } } });
    expect(session.play(guess("z")).turn).toBe(2);
    expect(session.quit("seat 1").refused).toBe("action-not-allowed");
  });

  test("opens no round", () => {
    const session = start(3, 2);
    session.quit("seat 1");
    expect(session.play(FIRST).turn).toBe(2);
  });

  test("loses, however much it has banked", () => {
    const session = start(3, 2, [spin, guess("r"), FIRST]);
    session.quit("seat 0");
    session.play(SECOND);
    expect(resultsOf(session)).toEqual(["lost", "won", "lost"]);
  });

  test("leaves the win to the last seat, and shows no later puzzle", () => {
    const session = start(2, 3, [spin, guess("r"), FIRST]);
    const game = session.quit("seat 0");
    expect(resultsOf(session)).toEqual(["lost", "won"]);
    expect(game.state.answer).toBe("BLUE MOON");
    expect(JSON.stringify(game)).not.toContain("GREEN TEA");
  });

  test("ends the game when only computers are left", () => {
    const options = { opponents: ["computer", "computer"] };
    const session = startGame("wheel-of-fortune", { answers: ["RED ROSE"], options });
    expect(session.quit().status).toBe("finished");
    expect(resultsOf(session)).toEqual(["lost", "drawn", "drawn"]);
  });
});

test.each([
  ["es", "ÑU AÑEJO"],
  ["de", "GRÖßE"],
  ["is", "ÞÆÐ"],
  ["tr", "IŞIK İZİ"],
  ["lt", "YLA"],
  ["en", "ZZXQ AEIOU"],
])("computers play legally in %s on %s, which no word of theirs fits", (language, answer) => {
  const options = { language, opponents: ["computer", "computer"] };
  const session = startGame("wheel-of-fortune", { answers: [answer], options });
  for (let turns = 0; turns < 40 && session.match().status === "active"; turns++) {
    expect(session.play(WRONG).refused).toBeUndefined();
  }
  session.play(solve(answer));
  expect(session.game().state.pattern).toBe(answer);
});
