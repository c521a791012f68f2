import { isOverdue } from "../../../src/domain/match/quit";
import { refuseOutsider } from "../../../src/domain/match/seats";
import { MAX_VERSIONS } from "../../../src/domain/match/turns";
import { guess, mark, solve } from "../support/moves";
import { resultsOf, START_OF_PLAY, startGame } from "../support/session";

const invite = (options = {}) =>
  startGame("tic-tac-toe", { maker: "ann", options: { opponents: ["invited"], ...options } });

function joined(options = {}) {
  const session = invite(options);
  session.join("bob");
  return session;
}

describe("who may move", () => {
  test.each([
    [null, null, undefined],
    [null, "bob", undefined],
    ["ann", "ann", undefined],
    ["ann", null, "unauthorized"],
    ["ann", "bob", "forbidden"],
  ])("a game made by %s, called by %s: %s", (maker, caller, code) => {
    const match = startGame("tic-tac-toe", { maker }).match();
    expect(refuseOutsider(match, caller)?.refused).toBe(code);
  });

  test("players take turns, and get no hints", () => {
    const session = joined();
    expect(session.game().actions).toEqual(["move", "quit"]);
    expect(session.hint("ann").refused).toBe("action-not-allowed");
    expect(session.play(mark(1, 1), "bob").refused).toBe("not-your-turn");
    expect(session.play(mark(1, 1), "ann").turn).toBe(1);
    expect(session.play(mark(2, 2), "ann").refused).toBe("not-your-turn");
  });
});

describe("an open seat", () => {
  test("keeps the game waiting", () => {
    const session = invite();
    expect(session.game()).toMatchObject({
      status: "waiting",
      turn: null,
      actions: ["join", "quit"],
      seats: [
        { kind: "human", playerId: "ann", name: "Ann" },
        { kind: "open", playerId: null, name: null },
      ],
    });
    expect(session.play(mark(1, 1), "ann").refused).toBe("game-not-started");
  });

  test("has an invite that only the maker sees", () => {
    const invites = ["ann", "bob", null].map((viewer) => invite().game(viewer).invite);
    expect(invites).toEqual(["invite", undefined, undefined]);
  });

  test("is filled once", () => {
    const session = invite();
    expect(session.join("bob")).toMatchObject({
      status: "active",
      version: 2,
      events: [{ type: "joined", seat: 1 }],
    });
    expect(session.join("cy").refused).toBe("game-full");
  });

  test("is one of several that must all be filled", () => {
    const options = { opponents: ["invited", "computer", "invited"] };
    const session = startGame("wheel-of-fortune", { answers: ["HI"], maker: "ann", options });
    expect(session.join("bob").status).toBe("waiting");
    const { status, seats } = session.join("cy");
    expect([status, ...seats.map((seat) => seat.playerId)]).toEqual([
      "active",
      "ann",
      "bob",
      null,
      "cy",
    ]);
  });
});

describe("quitting", () => {
  test("loses at once, even out of turn", () => {
    const session = joined();
    expect(session.quit("bob").events).toEqual([
      { version: 3, type: "quit", seat: 1, reason: "asked" },
      { version: 3, type: "game-ended", results: ["won", "lost"] },
    ]);
    expect(session.quit("ann").refused).toBe("game-over");
  });

  test("alone shows the answer", () => {
    const session = startGame("hangman", { answers: ["MELLOW"] });
    expect(session.quit().state.answer).toBe("MELLOW");
    expect(resultsOf(session)).toEqual(["lost"]);
  });

  test("a waiting game ends it with no results", () => {
    const session = invite();
    expect(session.quit("ann").status).toBe("finished");
    expect([resultsOf(session), session.scores]).toEqual([[null, null], []]);
    expect(session.join("bob").refused).toBe("game-over");
  });

  test("with a local seat is done by the seat on turn", () => {
    const session = startGame("tic-tac-toe", { options: { opponents: ["local"] } });
    session.play(mark(1, 1));
    session.quit();
    expect(resultsOf(session)).toEqual(["won", "lost"]);
  });

  test("is all that is left to a game that has gone on too long", () => {
    const store = (change) => ({ ...change, match: { ...change.match, version: MAX_VERSIONS } });
    const session = startGame("hangman", { answers: ["MELLOW"], store });
    expect(session.game().actions).toEqual(["quit"]);
    expect(session.play(guess("e")).refused).toBe("limit-reached");
    expect(session.hint().refused).toBe("limit-reached");
    expect(session.quit().status).toBe("finished");
  });
});

describe("the turn clock", () => {
  const secondsLeft = (session) =>
    (Date.parse(session.game().deadline) - session.inputs.now) / 1000;

  test("starts when the game does, and again with each move", () => {
    const session = invite({ turnSeconds: 30 });
    expect(session.game().deadline).toBeNull();
    session.join("bob");
    session.inputs.now += 10_000;
    expect(secondsLeft(session)).toBe(20);
    session.play(mark(1, 1));
    expect(secondsLeft(session)).toBe(30);
    expect(joined().game().deadline).toBeNull();
  });

  test("is not wound back by a hint, or by another seat's quitting", () => {
    const againstComputer = startGame("tic-tac-toe", { options: { turnSeconds: 30 } });
    againstComputer.inputs.now += 10_000;
    againstComputer.hint();
    expect(secondsLeft(againstComputer)).toBe(20);

    const options = { opponents: ["invited", "computer"], turnSeconds: 30 };
    const wheel = startGame("wheel-of-fortune", { answers: ["HI"], maker: "ann", options });
    wheel.join("bob");
    wheel.inputs.now += 10_000;
    wheel.quit("bob");
    expect(secondsLeft(wheel)).toBe(20);
    expect(wheel.play(solve("hi")).deadline).toBeNull();
  });

  test("makes a seat that misses it quit", () => {
    const session = joined({ turnSeconds: 5 });
    const overdue = [4999, 5000].map((later) => isOverdue(session.match(), START_OF_PLAY + later));
    expect(overdue).toEqual([false, true]);
    const { events, deadline } = session.timeOut();
    expect(events[0]).toMatchObject({ type: "quit", seat: 0, reason: "timeout" });
    expect([resultsOf(session), deadline]).toEqual([["lost", "won"], null]);
  });
});
