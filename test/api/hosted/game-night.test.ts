import { newGroup, newMember } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { badFields, outcome, pathOf, play } from "../../support/playing";
import {
  act,
  ANYONE,
  changesOf,
  guestOf,
  INVITED,
  local,
  namesAt,
  pair,
  player,
} from "../../support/seating";
import { clockAt, read, resultsOf, typesOf } from "../../support/tables";

const puzzlesOf = (...answers) => answers.map((answer) => ({ answer }));
const puzzles = puzzlesOf("GUAVA", "LEMON");
const clock = clockAt("2030-06-01T12:00:00Z");

let api;
beforeAll(async () => (api = await startParlor({ now: clock.now })));

const solve = (client, game, answer) =>
  game.game === "lingo"
    ? play(client, game, "guess", { word: answer })
    : play(client, game, "solve", { answer });

/** A team at the host's screen, and two guests. */
async function partyOf(name, options = {}) {
  const host = await api.newPlayer("Host");
  const waiting = await host.start(name, {
    seats: [local("Reds"), INVITED, INVITED],
    puzzles,
    ...options,
  });
  const [ann, ben] = [await guestOf(api, waiting, "Ann"), await guestOf(api, waiting, "Ben")];
  return { host, ann, ben, waiting, game: await read(host, waiting) };
}

describe.each(["hangman", "lingo", "wheel-of-fortune"])("%s", (name) => {
  test("the word is hidden until the host starts, and an empty seat opens no round", async () => {
    const host = await api.newPlayer();
    const seats = [INVITED, local("Reds"), local("Blues")];
    const waiting = await host.start(name, {
      seats,
      puzzles: [{ answer: "guava", clue: "A fruit" }],
    });
    expect(waiting.state).toMatchObject({ pattern: "", clue: null });
    expect((await api.get(`${pathOf(waiting)}/image.svg`)).status).toBe(200);
    const begun = await play(host, waiting, "start");
    expect(begun).toMatchObject({ turn: 1, state: { clue: "A fruit" } });
    expect(begun.state.steal ?? false).toBe(false);
    expect(resultsOf(await solve(host, begun, "guava"))).toEqual([null, "won", "lost"]);
  });

  test("the host skips and removes, and the removed guest's seat is open in the rematch", async () => {
    const { host, ann, ben, game, waiting } = await partyOf(name);
    for (const [action, body] of [["skip"], ["cancel"], ["leave", { seat: 2 }]]) {
      expect(outcome(await act(ann, game, action, body))).toBe("403 forbidden");
    }

    const skipped = await play(host, game, "skip");
    expect(skipped.turn).toBe(1);
    expect(skipped.events[0]).toMatchObject({ type: "skipped", seat: 0 });
    const removed = await play(host, game, "leave", { seat: 1 });
    expect(removed.turn).toBe(2);
    expect(removed.seats[1]).toMatchObject({ left: "removed", result: "lost" });
    expect(removed.message).toMatch(/^The host removed Ann\./);
    expect(outcome(await act(host, game, "leave", { seat: 1 }))).toBe("409 action-not-allowed");
    expect(badFields(await act(host, game, "leave", { seat: 5 }))).toEqual(["/body/seat"]);
    expect((await ann.post("/join", { joinCode: waiting.joinCode })).status).toBe(404);

    await solve(ben, game, "guava");
    expect(resultsOf(await solve(ben, game, "lemon"))).toEqual(["lost", "lost", "won"]);
    const shared = await api.get(`${pathOf(game)}/share`);
    expect(shared.text).toMatch(/Lost.* · Lost.* · Won/);
    expect(shared.text).not.toMatch(/GUAVA|LEMON|Ann/);

    expect(outcome(await act(ann, game, "rematch"))).toBe("403 forbidden");
    const rematch = (await act(host, game, "rematch")).body;
    expect(namesAt(rematch)).toEqual(["Reds", null, "Ben"]);
    expect(rematch.joinCode).not.toBe(waiting.joinCode);
  });

  test("in play, actions lists leave only where a host can remove a seat", async () => {
    const { host, game } = await partyOf(name);
    expect(game.actions).toContain("leave");
    expect((await play(host, game, "cancel")).actions).not.toContain("leave");
    expect((await host.start(name, { opponents: ["local"] })).actions).not.toContain("leave");
  });

  test("cancel gives nobody a loss, though a team at the screen is on turn", async () => {
    const { host, game } = await partyOf(name);
    const cancelled = await play(host, game, "cancel");
    expect(cancelled).toMatchObject({ status: "finished", state: { answer: null } });
    expect(resultsOf(cancelled)).toEqual([null, null, null]);
    expect(outcome(await act(host, game, "cancel"))).toBe("409 game-over");
  });

  test("the host's puzzles replace those of a waiting rematch, until it begins", async () => {
    const { host, ann, ben, game } = await partyOf(name);
    await play(host, game, "cancel");
    const next = { puzzles: puzzlesOf("MANGO", "PLANETS", "PEACH") };
    expect(outcome(await act(ann, game, "rematch", next))).toBe("403 forbidden");
    expect((await act(ann, game, "rematch")).body.preset).toBe(false);
    const unplayable = await act(host, game, "rematch", { puzzles: puzzlesOf("123") });
    expect(outcome(unplayable)).toBe("422 unplayable-answer");

    const replaced = await play(host, game, "rematch", next);
    expect(replaced).toMatchObject({ status: "waiting", preset: true, options: { rounds: 3 } });
    expect(typesOf(replaced.events)).toEqual(["puzzles-set", "joined"]);
    const begun = await play(ben, game, "rematch");
    expect((await solve(host, begun, "mango")).state.pattern).toHaveLength(7);
    expect(outcome(await act(host, game, "rematch", next))).toBe("409 action-not-allowed");
  });

  test("a skip that comes after the deadline doesn't skip the next seat", async () => {
    const { host, game } = await partyOf(name, { turnSeconds: 30, onTimeout: "pass" });
    const after = await play(host, game, "skip");
    clock.time = Date.parse(after.deadline);
    const late = await act(host, game, "skip", undefined, { "If-Match": `"${after.version}"` });
    expect([409, 412]).toContain(late.status);
    expect((await read(host, game)).turn).toBe(2);
  });

  test("a host with a seat in a rated game can't skip, remove or cancel", async () => {
    const group = await newGroup(api);
    const member = await newMember(api, group);
    const game = await pair(group, [group.owner, member], name);
    expect(game.rated).toBe(true);
    expect(game.actions).not.toContain("leave");
    for (const [action, body] of [["skip"], ["cancel"], ["leave", { seat: 1 }]]) {
      expect(outcome(await act(group.owner, game, action, body))).toBe("409 action-not-allowed");
    }
  });

  test("strangers meet, and are rated", async () => {
    const [ann, ben] = [await api.newPlayer(), await api.newPlayer()];
    const options = {
      ...ANYONE,
      ...(name === "lingo" && { anyLength: true, category: "Animals" }),
    };
    const waiting = await ann.start(name, options);
    expect((await ben.post(`/games/${name}`, options)).body.id).toBe(waiting.id);
    expect(changesOf(await play(ben, waiting, "quit")).map(Math.sign)).toEqual([1, -1]);
  });

  test("rounds that differ from the maker's own words are refused", async () => {
    for (const own of [{ answer: "guava" }, { puzzles }]) {
      const reply = await api.post(`/games/${name}`, { ...own, rounds: 3 });
      expect(badFields(reply)).toEqual(["/body/rounds"]);
    }
  });

  test("spelling out one seat and one round keeps a game ranked", async () => {
    const ann = await api.newPlayer();
    expect((await ann.start(name, { opponents: [], rounds: 1 })).ranked).toBe(true);
    expect((await ann.start(name, { rounds: 2 })).ranked).toBe(false);
  });
});

test.each([
  ["skip", {}],
  ["cancel", {}],
  ["leave", { seat: 0 }],
])("the host's %s only ends a bonus round", async (action, body) => {
  const { host, game } = await partyOf("wheel-of-fortune", { bonusRound: true });
  expect((await solve(host, game, "guava")).state.bonus).toBe(true);
  expect(outcome(await act(host, game, "pick", { letters: ["c", "d"] }))).toBe("422 bad-pick");
  await play(host, game, "pick", { letters: "cdpa" });
  expect(resultsOf(await play(host, game, action, body))).toEqual(["won", "lost", "lost"]);
});

test("a turn can't be skipped in Tic-tac-toe, alone, or without a host", async () => {
  const host = await api.newPlayer();
  for (const game of [
    await host.start("tic-tac-toe", { seats: [local("Reds"), local("Blues")] }),
    await host.start("hangman", { seats: [player(host)] }),
    await host.start("hangman", { opponents: ["local"] }),
  ]) {
    expect(outcome(await act(host, game, "skip"))).toBe("409 action-not-allowed");
  }
});

test.each([
  ["hangman", { evil: true, opponents: ["local"] }, "/body/evil"],
  ["wheel-of-fortune", { bonusRound: true, answer: "guava" }, "/body/bonusRound"],
  ["wheel-of-fortune", { bonusRound: true, puzzles: puzzlesOf("guava") }, "/body/bonusRound"],
  ["lingo", { length: 5, puzzles: puzzlesOf("guava", "planets") }, "/body/length"],
])("%s refuses %j", async (name, options, field) => {
  expect(badFields(await api.post(`/games/${name}`, options))).toEqual([field]);
});
