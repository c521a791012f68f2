import { MAX_COMINGS_AND_GOINGS } from "../../../src/domain/match/waiting";
import { enrol, newGroup, newMember } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { badFields, outcome, play, times } from "../../support/playing";
import { collide, withoutTimer } from "../../support/races";
import { act, ANYONE, changesOf } from "../../support/seating";
import { clockAt, mark, read, resultsOf, X_WINS } from "../../support/tables";
import { until } from "../../support/waiting";

const clock = clockAt("2030-06-01T12:00:00Z");
let api, second;
beforeAll(async () => {
  api = await startParlor({ now: clock.now });
  second = await startParlor({ now: clock.now, database: api.database });
});
afterEach(() => jest.restoreAllMocks());

const ask = (client, options = {}, game = "tic-tac-toe") =>
  client.post(`/games/${game}`, { ...ANYONE, ...options });
const strangers = (count) => times(count, (n) => api.newPlayer(`Stranger ${n}`));
const idsAt = ({ seats }) => seats.map(({ playerId }) => playerId);

test("two strangers meet, play, and see their ratings change", async () => {
  const [ann, ben] = await strangers(2);
  const made = await ask(ann);
  expect([made.status, made.body.invite, made.body.joinCode]).toEqual([201, undefined, undefined]);
  expect(made.body).toMatchObject({
    status: "waiting",
    rated: true,
    hostId: null,
    actions: ["leave", "quit"],
    options: { opponents: ["invited"], turnSeconds: 60 },
  });
  expect(await ask(ann)).toMatchObject({ status: 200, body: made.body });
  expect(outcome(await act(ben, made.body, "join", { invite: "" }))).toBe("403 forbidden");

  const met = await ask(ben.at(second), { turnSeconds: 60, first: "random" });
  expect(met).toMatchObject({ status: 200, body: { id: made.body.id, status: "active" } });
  expect(changesOf(met.body)).toEqual([null, null]);
  const changes = changesOf(await mark([ann, ben], met.body, X_WINS));
  const [gain, loss] = [changes[met.body.turn], changes[1 - met.body.turn]];
  expect([gain > 0, loss]).toEqual([true, -gain]);
  expect((await ben.get("/ratings/tic-tac-toe?me=true")).body.me).toMatchObject({
    rating: 1500 + changes[1],
    played: 1,
  });

  const rematch = await play(ann, met.body, "rematch");
  expect(rematch.rated).toBe(true);
  const [cy] = await strangers(1);
  expect((await play(cy, await cy.start("tic-tac-toe", ANYONE), "quit")).id).not.toBe(rematch.id);
});

test("other options, or another group, are another table", async () => {
  const group = await newGroup(api);
  const [[pupil], member, [ann, ben]] = [
    await enrol(group, "Pupil"),
    await newMember(api, group),
    await strangers(2),
  ];
  const replies = [
    await ask(ann, { turnSeconds: 10 }),
    await ask(ben, { turnSeconds: 11 }),
    await ask(pupil, { turnSeconds: 10 }),
    await ask(member, { turnSeconds: 10, groupId: group.id }),
  ];
  expect(replies.map(outcome)).toEqual(["201", "201", "201", "200"]);
  expect(idsAt(replies[3].body)).toEqual([pupil.id, member.id]);
});

test("two who ask at the same moment on two processes meet each other", async () => {
  const [ann, ben] = await strangers(2);
  const options = { turnSeconds: 12 };
  const replies = await collide([api, second], () =>
    Promise.all([ask(ann, options), ask(ben.at(second), options)]),
  );
  expect(replies.map(outcome).sort()).toEqual(["200", "201"]);
  expect(replies[0].body.id).toBe(replies[1].body.id);
});

test("one who asks twice at the same moment has one game, and is not their own opponent", async () => {
  const [ann] = await strangers(1);
  const options = { turnSeconds: 13 };
  await collide([api, second], () =>
    Promise.all([ask(ann, options), ask(ann.at(second), options)]),
  );
  expect((await ann.get("/me/games")).body.items.map(idsAt)).toEqual([[ann.id, null]]);
});

test.each([
  ["tic-tac-toe", 2, 61],
  ["wheel-of-fortune", 3, 40],
])(
  "%s for %i: of %i who ask at once, each is seated once and only one waits",
  async (name, size, count) => {
    const players = await strangers(count);
    const options = { opponents: Array(size - 1).fill("anyone"), turnSeconds: 600 };
    const replies = await times(count, (n) =>
      ask(players[n].at(n % 2 ? api : second), options, name),
    );
    expect(replies.map(outcome).filter((status) => status >= "300")).toEqual([]);
    const ids = [...new Set(replies.map(({ body }) => body.id))];
    const games = await Promise.all(ids.map((id) => read(api, { game: name, id })));
    expect(games.flatMap(idsAt).filter(Boolean).sort()).toEqual(players.map(({ id }) => id).sort());
    expect(games.filter(({ status }) => status === "active")).toHaveLength((count - 1) / size);
    expect(games).toHaveLength((count - 1) / size + 1);
  },
);

test("a stranger who leaves frees the seat for the next, and nobody can be removed", async () => {
  const [ann, ben, cy] = await strangers(3);
  const table = (client) => ask(client, { opponents: ["anyone", "anyone"] }, "wheel-of-fortune");
  const { body: game } = await table(ann);
  await table(ben);
  expect(outcome(await act(ann, game, "leave", { seat: 1 }))).toBe("403 forbidden");
  expect((await play(ben, game, "quit")).status).toBe("waiting");
  expect(idsAt((await table(cy)).body)).toEqual([ann.id, cy.id, null]);
  expect((await read(ann, game)).invite).toBeUndefined();
});

test("a game unfilled for 5 minutes is called off", async () => {
  const [ann] = await strangers(1);
  const { body: game } = await ask(ann, { turnSeconds: 14 });
  expect(Date.parse(game.deadline)).toBe(clock.time + 300_000);
  clock.time += 300_000;
  await until(async () => (await read(api, game)).status === "finished");
  const ended = await read(api, game);
  expect([ended.message, ...resultsOf(ended), ...changesOf(ended)]).toEqual([
    "The game is called off.",
    null,
    null,
    null,
    null,
  ]);
});

test("nobody is seated in a game whose time has run out", async () => {
  const [ann, ben] = await strangers(2);
  for (const server of [api, second]) await withoutTimer(server);
  const { body: stale } = await ask(ann, { turnSeconds: 15 });
  clock.time += 300_000;
  expect(outcome(await ask(ben, { turnSeconds: 15 }))).toBe("201");
  expect((await read(api, stale)).status).toBe("finished");
});

test.each([
  [{ opponents: ["anyone", "computer"] }, "opponents"],
  [{ answer: "Go on" }, "answer"],
  [{ puzzles: [{ answer: "Go on" }] }, "puzzles"],
  [{ seed: 1 }, "seed"],
  [{ wordListId: "list" }, "wordListId"],
])("%j is refused", async (options, field) => {
  const [ann] = await strangers(1);
  expect(badFields(await ask(ann, options, "wheel-of-fortune"))).toEqual([`/body/${field}`]);
});

test("it takes a token", async () => expect(outcome(await ask(api))).toBe("401 unauthorized"));

test("declining a stranger's rematch calls it off", async () => {
  const [ann, ben] = await strangers(2);
  await ask(ann, { turnSeconds: 71 });
  const game = await play(ben, (await ask(ben, { turnSeconds: 71 })).body, "quit");
  const rematch = await play(ann, game, "rematch");
  expect(outcome(await act(ben, rematch, "leave"))).toBe("409 action-not-allowed");
  expect(await play(ben, rematch, "quit")).toMatchObject({ status: "finished" });
});

test("a table that too many have come to and left makes way for a new one", async () => {
  const [ann, ben] = await strangers(2);
  const forThree = (client) =>
    ask(client, { opponents: ["anyone", "anyone"], turnSeconds: 72 }, "wheel-of-fortune");
  const { body: worn } = await forThree(ann);
  for (let count = 0; count < MAX_COMINGS_AND_GOINGS; count += 2) {
    await play(ben, (await forThree(ben)).body, "leave");
  }
  expect(outcome(await forThree(ben))).toBe("201");
  expect((await read(ann, worn)).status).toBe("finished");
});
