import { linkRematch, planRematch } from "../../../src/domain/match/series";
import { solve } from "../support/moves";
import { resultsOf, START_OF_PLAY, startGame } from "../support/session";

const tallies = (session) => session.game().seats.map((seat) => seat.scoreboard);

test("the tally runs through the series, this game included", () => {
  const first = startGame("hangman", { answers: ["MELLOW"] });
  first.play(solve("mellow"));
  const second = first.rematch();
  expect(second.game()).toMatchObject({ status: "active", version: 1 });
  expect(tallies(second)).toEqual([{ won: 1, lost: 0, drawn: 0 }]);
  second.quit();
  expect(tallies(second.rematch())).toEqual([{ won: 1, lost: 1, drawn: 0 }]);
});

test("a rematch keeps the options and the list, but not the clue, the seed or the day", () => {
  const options = { maxWrongGuesses: 3, clue: "Soft", daily: "2030-01-01" };
  const session = startGame("hangman", { answers: ["MELLOW"], options });
  session.quit();
  const plan = planRematch({ ...session.match(), seed: "s", preset: true, wordListId: "list" });
  expect(plan).toMatchObject({ seed: null, preset: false, wordListId: "list" });
  expect(plan.options).toEqual({ language: "en", maxWrongGuesses: 3 });
});

test("the old game points to its rematch in a new version", () => {
  const session = startGame("tic-tac-toe");
  session.quit();
  expect(linkRematch(session.match(), "next", START_OF_PLAY)).toMatchObject({
    match: { version: 3, rematchId: "next", status: "finished" },
    events: [{ version: 3, type: "rematch-made", rematchId: "next" }],
  });
});

describe("a rematch between players", () => {
  function askedByBob() {
    const first = startGame("tic-tac-toe", { maker: "ann", options: { opponents: ["invited"] } });
    first.join("bob");
    first.quit("bob");
    return first.rematch({}, "bob");
  }

  test("waits until each has asked", () => {
    const session = askedByBob();
    expect(session.game("ann")).toMatchObject({
      status: "waiting",
      actions: ["start", "leave", "quit"],
      invite: undefined,
      seats: [{ ready: false }, { ready: true }],
      events: [{ type: "game-started" }, { type: "joined", seat: 1 }],
    });
    expect([session.accept("bob"), session.accept("cy")]).toEqual([null, null]);
    expect(session.accept("ann")).toMatchObject({
      status: "active",
      events: [{ type: "joined", seat: 0 }],
    });
  });

  test("is declined by quitting, which leaves the tally alone", () => {
    const session = askedByBob();
    expect(session.quit("ann").status).toBe("finished");
    expect(resultsOf(session)).toEqual([null, null]);
    expect(tallies(session)).toEqual([
      { won: 1, lost: 0, drawn: 0 },
      { won: 0, lost: 1, drawn: 0 },
    ]);
  });
});
