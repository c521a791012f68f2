import { MAX_COMINGS_AND_GOINGS } from "../../../src/domain/match/waiting";
import { everythingStored } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { badFields, outcome, pathOf, play, times, upload } from "../../support/playing";
import {
  act,
  COMPUTER,
  guestOf,
  INVITED,
  local,
  namesAt,
  party,
  player,
} from "../../support/seating";
import { clockAt, PHRASE, read, resultsOf, totalOf, typesOf, WRONG } from "../../support/tables";
import { until } from "../../support/waiting";

const ANSWERS = ["HAPPY BIRTHDAY", "CHOCOLATE CAKE", "PARTY HATS", "MUSICAL CHAIRS", "MAKE A WISH"];
const puzzles = ANSWERS.map((answer) => ({ answer }));
const clock = clockAt("2030-06-01T12:00:00Z");

let api;
beforeAll(async () => (api = await startParlor({ now: clock.now })));

async function runOutOfTime(game) {
  clock.time = Date.parse(game.deadline);
  return until(async () => {
    const later = await read(api, game);
    return later.version > game.version && later;
  });
}

test("a party: guests come and go, the host starts with a seat empty, and the puzzles come in order", async () => {
  const { host, game } = await party(api, Array(4).fill(INVITED), {
    puzzles,
    turnSeconds: 30,
    onTimeout: "pass",
  });
  expect(game).toMatchObject({
    hostId: host.id,
    status: "waiting",
    preset: true,
    rated: false,
    joinCode: expect.stringMatching(/^\w{4}-\w{4}$/),
    options: { rounds: 5, opponents: ["invited", "invited", "invited"], onTimeout: "pass" },
  });
  const [ann, ben, cy] = [
    await guestOf(api, game, "Ann"),
    await guestOf(api, game, "Ben"),
    await guestOf(api, game, "Cy"),
  ];
  expect((await play(ann, game, "leave")).events).toMatchObject([{ type: "left", seat: 0 }]);
  const dee = await guestOf(
    api,
    { joinCode: game.joinCode.toLowerCase().replace("-", " ") },
    "Dee",
  );
  const thinned = await play(host, game, "leave", { seat: 0 });
  expect(namesAt(thinned)).toEqual([null, "Ben", "Cy", null]);
  expect(thinned.actions).toEqual(["join", "start", "leave", "quit"]);
  for (const gone of [ann, dee]) expect((await gone.get("/me/games")).body.items).toEqual([]);

  let now = await play(host, game, "start");
  expect(now).toMatchObject({ status: "active", turn: 1, state: { pattern: "_____ ________" } });
  expect([now.invite, now.joinCode]).toEqual([undefined, undefined]);
  expect(outcome(await api.post("/join", { joinCode: thinned.joinCode, name: "Late" }))).toBe(
    "404 not-found",
  );
  expect(outcome(await act(ann, game, "join", { invite: thinned.invite }))).toBe("409 game-full");
  expect(outcome(await act(host, game, "spin"))).toBe("403 forbidden");
  expect(outcome(await act(ben, game, "hint"))).toBe("409 action-not-allowed");

  now = await runOutOfTime(now);
  expect(now).toMatchObject({ turn: 2, message: "Ben ran out of time. It is Cy's turn." });
  expect(now.events[0]).toMatchObject({ type: "timed-out", seat: 1 });
  expect(now.seats[1]).toMatchObject({ result: null, left: null });

  const openers = [];
  for (const answer of ANSWERS) {
    openers.push(now.turn);
    now = await play([null, ben, cy][now.turn], game, "solve", { answer });
  }
  expect(openers).toEqual([2, 2, 1, 2, 1]);
  expect(resultsOf(now)).toEqual([null, "lost", "won", null]);
  expect((await host.get("/me/games?status=finished")).body.items).toMatchObject([{ id: game.id }]);
  expect([(await totalOf(host)).played, (await totalOf(cy)).won]).toEqual([0, 1]);
});

test("only a seat's third timeout in a row is a quit", async () => {
  const { host, game } = await party(api, [local("A"), local("B")], {
    answer: PHRASE,
    turnSeconds: 5,
    onTimeout: "pass",
  });
  let now = game;
  for (const isLate of [true, true, false, true, true]) {
    now = isLate ? await runOutOfTime(now) : await play(host, game, "solve", WRONG);
    now = await play(host, game, "solve", WRONG);
    expect([now.status, now.turn]).toEqual(["active", 0]);
  }
  now = await runOutOfTime(now);
  expect(now.events[0]).toMatchObject({ type: "quit", reason: "timeout" });
  expect(now.seats).toMatchObject([
    { left: "timeout", result: "lost" },
    { left: null, result: "won" },
  ]);
});

test("two teams play on the host's screen, under their names", async () => {
  const { host, game } = await party(api, [local(" Red team "), local("Blue <team>")], {
    answer: PHRASE,
  });
  expect(game).toMatchObject({ status: "active", options: { opponents: ["local"] } });
  expect(namesAt(game)).toEqual(["Red team", "Blue <team>"]);
  expect((await play(host, game, "solve", WRONG)).message).toMatch(
    /^Red team tried.*Blue <team>'s turn/,
  );
  expect((await api.get(`${game.path}/image.svg`)).text).not.toContain("<team>");
  expect((await host.get("/me/games?turn=mine")).body.items).toHaveLength(1);
  const ended = await play(host, game, "quit");
  expect(ended.seats).toMatchObject([{ result: "won" }, { result: "lost", left: "asked" }]);
  expect(await play(host, game, "rematch")).toMatchObject({
    status: "active",
    previousId: game.id,
    seats: [{ name: "Red team" }, { name: "Blue <team>", left: null }],
  });
});

test("a computer may open, also from a list", async () => {
  const host = await api.newPlayer();
  const { id: wordListId } = await upload(host, "jazzy quiz\nfuzzy box\n");
  const game = await host.start("wheel-of-fortune", {
    seats: [COMPUTER, player(host)],
    wordListId,
  });
  expect(typesOf(game.events).slice(0, 2)).toEqual(["game-started", "round-started"]);
  expect(game.events[2].seat).toBe(0);
  const { game: waiting } = await party(api, [INVITED, COMPUTER, local("Us")]);
  expect(waiting.actions).toEqual(["join", "start", "quit"]);
  const noughts = await host.start("tic-tac-toe", { seats: [COMPUTER, player(host)] });
  expect(noughts).toMatchObject({ turn: 1, ranked: false });
});

test("seats and opponents make the same game", async () => {
  const maker = await api.newPlayer();
  const spellings = [{ opponents: ["computer"] }, { seats: [player(maker), COMPUTER] }];
  const [one, other] = await times(2, (n) => maker.start("tic-tac-toe", spellings[n]));
  for (const field of ["seats", "options", "events", "ranked"]) {
    expect(other[field]).toEqual(one[field]);
  }
  expect([one.hostId, other.hostId]).toEqual([null, maker.id]);
  expect(one.actions).toEqual(["move", "hint", "quit"]);
  expect(other.actions).toEqual(["move", "hint", "leave", "quit"]);
});

test("a maker who plays can start short too, and has a code", async () => {
  const maker = await api.newPlayer();
  const game = await maker.start("wheel-of-fortune", { opponents: ["invited", "invited"] });
  expect(outcome(await act(maker, game, "start"))).toBe("409 action-not-allowed");
  expect(outcome(await act(maker, game, "leave"))).toBe("409 action-not-allowed");
  await guestOf(api, game);
  expect((await play(maker, game, "start")).status).toBe("active");
  expect(resultsOf(await play(maker, game, "quit"))).toEqual(["lost", "won", null]);
});

test("a guest can neither start the game, remove another, nor end it by quitting", async () => {
  const { host, game } = await party(api, [INVITED, INVITED, INVITED, COMPUTER]);
  const [ann] = [await guestOf(api, game), await guestOf(api, game)];
  expect(outcome(await act(ann, game, "start"))).toBe("403 forbidden");
  expect(outcome(await act(ann, game, "leave", { seat: 1 }))).toBe("403 forbidden");
  for (const seat of [2, 3]) {
    expect(outcome(await act(host, game, "leave", { seat }))).toBe("409 action-not-allowed");
  }
  for (const body of [{}, { seat: 4 }]) {
    expect(badFields(await act(host, game, "leave", body))).toEqual(["/body/seat"]);
  }
  const key = { "Idempotency-Key": "going" };
  const left = await act(ann, game, "quit", {}, key);
  expect(left.body).toMatchObject({ status: "waiting", events: [{ type: "left", seat: 0 }] });
  expect((await act(ann, game, "quit", {}, key)).body).toEqual(left.body);
  expect(outcome(await act(ann, game, "quit"))).toBe("403 forbidden");
});

test("a host's quit calls a game in play off, with no results and no answer", async () => {
  const { host, game } = await party(api, [INVITED, local("Us")], { answer: PHRASE });
  const guest = await guestOf(api, game);
  const ended = await play(host, game, "quit");
  expect(ended).toMatchObject({
    status: "finished",
    message: "The game is called off.",
    state: { answer: null },
  });
  expect(resultsOf(ended)).toEqual([null, null]);
  expect((await totalOf(guest)).played).toBe(0);
  expect((await api.get(`${game.path}/image.svg`)).text).toContain("Called off");
});

test.each(["waiting", "active"])(
  "deleting a host calls their %s game off, and a guest's only opens a seat",
  async (status) => {
    const { host, game } = await party(api, [INVITED, INVITED, INVITED]);
    await (await guestOf(api, game)).delete("/me");
    const [guest] = await times(status === "active" ? 3 : 1, () => guestOf(api, game));
    expect((await read(api, game)).status).toBe(status);
    expect((await host.delete("/me")).status).toBe(204);
    expect(await read(api, game)).toMatchObject({ status: "finished", actions: [] });
    expect(outcome(await act(guest, game, "rematch"))).toBe("409 action-not-allowed");
  },
);

describe("a rematch", () => {
  async function played() {
    const { host, game } = await party(api, [INVITED, INVITED, INVITED], { puzzles });
    const guests = [
      await guestOf(api, game, "Ann"),
      await guestOf(api, game, "Ben"),
      await guestOf(api, game, "Cy"),
    ];
    for (const guest of guests.slice(1)) await play(guest, game, "quit");
    return { host, game, guests };
  }

  test("drops the puzzles, and waits for each guest", async () => {
    const { host, game, guests } = await played();
    let next = await play(host, game, "rematch");
    expect(next).toMatchObject({
      status: "waiting",
      preset: false,
      previousId: game.id,
      hostId: host.id,
    });
    for (const guest of guests) next = await play(guest, game, "rematch");
    expect(next).toMatchObject({ status: "active", options: { rounds: 5 } });
    expect(next.seats[0].scoreboard.won).toBe(1);
  });

  test("that the host starts leaves out whoever has not accepted", async () => {
    const { host, game, guests } = await played();
    await play(guests[0], game, "rematch");
    const next = await play(guests[1], game, "rematch");
    expect(namesAt(await play(host, next, "start"))).toEqual(["Ann", "Ben", null]);
    expect(resultsOf(await play(guests[0], next, "quit"))).toEqual(["lost", "won", null]);
    expect((await totalOf(guests[2])).played).toBe(1);
  });

  test("that a guest declines has a code for their seat", async () => {
    const { host, game, guests } = await played();
    const next = await play(host, game, "rematch");
    await play(guests[0], next, "quit");
    await guestOf(api, await read(host, next), "Dee");
    expect((await read(api, next)).seats[0]).toMatchObject({ name: "Dee", scoreboard: { won: 0 } });
  });
});

describe("POST /join", () => {
  test("with a token seats that player once, and says where the game is", async () => {
    const { game } = await party(api, [INVITED, INVITED]);
    const guest = await api.newPlayer("Ann");
    for (const { body } of await times(2, () => guest.post("/join", { joinCode: game.joinCode }))) {
      expect(body).toEqual({ kind: "game", id: game.id, path: pathOf(game), player: null });
    }
    expect(namesAt(await read(api, game))).toEqual(["Ann", null]);
  });

  test("gives the last guest their token again, though the code has gone", async () => {
    const { game } = await party(api, [local("Us"), INVITED]);
    const send = () =>
      api.post(
        "/join",
        { joinCode: game.joinCode, name: "Ann" },
        { "Idempotency-Key": "k".repeat(32) },
      );
    const first = await send();
    expect((await send()).body).toEqual(first.body);
    expect((await api.post("/tokens", { signInCode: first.body.player.signInCode })).status).toBe(
      201,
    );
  });

  test("on two processes fills each seat once, and makes no player who isn't seated", async () => {
    const servers = [api, await startParlor({ database: api.database, now: clock.now })];
    const { game } = await party(api, Array(6).fill(INVITED));
    const replies = await times(20, (n) =>
      servers[n % 2].post("/join", { joinCode: game.joinCode, name: `Crowd ${n}` }),
    );
    const seated = replies.flatMap(({ body }) => body.player?.name ?? []);
    expect(replies.map(outcome).sort()).toEqual([
      ...Array(6).fill("200"),
      ...Array(14).fill("404 not-found"),
    ]);
    expect(namesAt(await read(api, game)).sort()).toEqual(seated.sort());
    const stored = await everythingStored(api);
    expect(stored.match(/"name":"Crowd /g)).toHaveLength(6);
    expect(stored).not.toContain(game.joinCode);
    await servers[1].stop();
  });
});

test.each([
  [{ seats: [INVITED, INVITED], opponents: [] }, "/body/seats"],
  [{ seats: [COMPUTER, COMPUTER] }, "/body/seats"],
  [{ seats: Array(7).fill(INVITED) }, "/body/seats"],
  [{ seats: [{ kind: "player" }] }, "/body/seats/0/playerId"],
  [{ seats: [{ kind: "invited", playerId: "a" }] }, "/body/seats/0/playerId"],
  [{ seats: [player({ id: "a" }), player({ id: "a" })] }, "/body/seats/1/playerId"],
  [{ seats: [{ kind: "computer", name: "Hal" }, INVITED] }, "/body/seats/0/name"],
  [{ seats: [local("\u2800")] }, "/body/seats/0/name"],
  [{ puzzles, answer: PHRASE }, "/body/puzzles"],
  [{ puzzles, rounds: 2 }, "/body/rounds"],
  [{ puzzles: Array(13).fill(puzzles[0]) }, "/body/puzzles"],
])("%j is refused at %s", async (options, field) => {
  const host = await api.newPlayer();
  expect(badFields(await host.post("/games/wheel-of-fortune", options))).toEqual([field]);
});

test("seats take a token, and a puzzle that can't be played is named", async () => {
  const start = (options) => api.post("/games/wheel-of-fortune", options);
  expect(outcome(await start({ seats: [local("A"), local("B")] }))).toBe("401 unauthorized");
  expect((await start({ puzzles: [puzzles[0], { answer: "1984" }] })).body).toMatchObject({
    code: "unplayable-answer",
    detail: expect.stringContaining('puzzle 2, "1984"'),
  });
  expect((await start({ rounds: 12 })).status).toBe(201);
});

test("a refusal calls the seat on turn by its name", async () => {
  const { game } = await party(api, [INVITED, INVITED]);
  const [, ben] = [await guestOf(api, game, "Ann"), await guestOf(api, game, "Ben")];
  expect((await act(ben, game, "spin")).body.detail).toBe("It is Ann's turn.");
});

test("the filled seats take turns to open a round", async () => {
  const { host, game } = await party(api, Array(5).fill(INVITED), { puzzles });
  const guests = [await guestOf(api, game), await guestOf(api, game)];
  let { turn } = await play(host, game, "start");
  const openers = [];
  for (const answer of ANSWERS) {
    openers.push(turn);
    ({ turn } = await play(guests[turn], game, "solve", { answer }));
  }
  expect(openers).toEqual([0, 1, 0, 1, 0]);
});

test("coming and going can't use up a game's moves", async () => {
  const { host, game } = await party(api, [local("Red"), local("Blue"), INVITED, INVITED]);
  const guest = await api.newPlayer();
  const join = () => act(guest, game, "join", { invite: game.invite });
  for (let count = 0; count < MAX_COMINGS_AND_GOINGS; count += 2) {
    expect(outcome(await join())).toBe("200");
    await play(guest, game, "leave");
  }
  expect(outcome(await join())).toBe("422 limit-reached");
  expect((await play(host, game, "start")).actions).toContain("spin");
});

test("the names of local seats go with their host", async () => {
  const { host, game } = await party(api, [local("Emma"), local("Liam")]);
  await host.delete("/me");
  expect((await api.get(pathOf(game))).text).not.toMatch(/Emma|Liam/);
});

test.each([
  ["host", { seats: [INVITED, INVITED, INVITED] }],
  ["maker", { opponents: ["invited", "invited"] }],
])("a guest whom the %s removes can't come back by the old code or invite", async (_, seating) => {
  const owner = await api.newPlayer("Host");
  const game = await owner.start("wheel-of-fortune", seating);
  const { joinCode, invite } = game;
  const guest = await guestOf(api, game);
  await play(guest, game, "leave");
  const { seats } = await play(guest, game, "join", { invite });

  const seat = seats.findIndex(({ playerId }) => playerId === guest.id);
  const removed = await play(owner, game, "leave", { seat });
  expect(outcome(await guest.post("/join", { joinCode }))).toBe("404 not-found");
  expect(outcome(await act(guest, game, "join", { invite }))).toBe("403 forbidden");
  await guestOf(api, removed, "Another");
});
