import { randomUUID } from "node:crypto";
import { newGroup, newMember } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { play } from "../../support/playing";
import { holdWrites } from "../../support/races";
import { act, guestOf, INVITED, namesAt, party } from "../../support/seating";
import { until } from "../../support/waiting";

const [HOUR, DAY] = [3_600_000, 86_400_000];
let api;
let time = Date.UTC(2027, 0, 11, 9);
beforeAll(async () => (api = await startParlor({ now: () => time })));

const iso = (at) => new Date(at).toISOString();
const join = ({ joinCode }, name = "Zoe", headers?) =>
  api.post("/join", { joinCode, name }, headers);
const read = async ({ owner, path }) => (await owner.get(path)).body;

describe("a group's code", () => {
  test("lasts an hour, and only owners see it", async () => {
    const group = await newGroup(api);
    expect(group.joinCodeExpiresAt).toBe(iso(time + HOUR));
    time += HOUR - 1;
    const member = await newMember(api, group);
    const closed = { joinCode: null, joinCodeExpiresAt: null };
    expect((await member.get(group.path)).body).toMatchObject(closed);

    time += 1;
    expect((await join(group)).status).toBe(404);
    expect(await read(group)).toMatchObject(closed);
  });

  test("can be made to last up to a year", async () => {
    const group = await newGroup(api);
    const make = (body?) => group.owner.post(`${group.path}/join-code`, body);
    expect((await make()).body.joinCodeExpiresAt).toBe(iso(time + HOUR));
    for (const wrong of [time, time + 400 * DAY]) {
      expect((await make({ expiresAt: iso(wrong) })).body.errors[0].path).toBe("/body/expiresAt");
    }

    const { body: code } = await make({ expiresAt: iso(time + 365 * DAY) });
    time += 364 * DAY;
    expect(await read(group)).toMatchObject(code);
    expect((await join(code)).status).toBe(200);
  });

  test("is replaced when an owner removes someone, and keeps its expiry", async () => {
    const group = await newGroup(api);
    const [leaver, removed] = [await newMember(api, group), await newMember(api, group)];
    time += 1000;
    await leaver.delete(`${group.path}/members/${leaver.id}`);
    expect((await read(group)).joinCode).toBe(group.joinCode);

    await group.owner.delete(`${group.path}/members/${removed.id}`);
    expect((await removed.post("/join", { joinCode: group.joinCode })).status).toBe(404);
    const after = await read(group);
    expect(after.joinCodeExpiresAt).toBe(group.joinCodeExpiresAt);
    expect((await join(after)).status).toBe(200);
  });

  test("is not brought back by a removal", async () => {
    const group = await newGroup(api);
    const member = await newMember(api, group);
    time += HOUR;
    await group.owner.delete(`${group.path}/members/${member.id}`);
    expect((await read(group)).joinCode).toBeNull();
  });

  test("still answers a retry after it has expired", async () => {
    const group = await newGroup(api);
    const key = { "Idempotency-Key": randomUUID() };
    const first = await join(group, "Zoe", key);
    time += HOUR;
    expect((await join(group, "Zoe", key)).body).toEqual(first.body);
  });
});

test("a guest who sends the code again while being removed stays out", async () => {
  const { host, game } = await party(api, [INVITED, INVITED]);
  const guest = await guestOf(api, game);

  const hold = holdWrites(api);
  const removal = act(host, game, "leave", { seat: 0 });
  await hold.decided();
  const queue = jest.spyOn(api.parlor, "queue");
  const joining = guest.post("/join", { joinCode: game.joinCode });
  await until(() => queue.mock.calls.length > 0);
  await hold.release();
  jest.restoreAllMocks();

  expect([(await removal).status, (await joining).status]).toEqual([200, 404]);
  expect(namesAt((await host.get(game.path)).body)).toEqual([null, null]);
});

test("a game's code leads its players back until it ends, and nobody else after the start", async () => {
  const { host, game } = await party(api, [INVITED, INVITED, INVITED]);
  const [ann] = [await guestOf(api, game, "Ann"), await guestOf(api, game, "Ben")];
  const { version } = await play(host, game, "start");
  const { joinCode } = game;

  expect((await ann.post("/join", { joinCode })).body).toMatchObject({ id: game.id, player: null });
  expect((await ann.get(game.path)).body.version).toBe(version);
  expect((await join(game)).status).toBe(404);
  expect((await (await api.newPlayer()).post("/join", { joinCode })).status).toBe(404);

  await act(host, game, "quit");
  expect((await ann.post("/join", { joinCode })).status).toBe(404);
});
