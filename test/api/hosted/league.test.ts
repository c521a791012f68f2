import {
  enrol,
  everythingStored,
  finishErasing,
  newGroup,
  newMember,
  newOwner,
} from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { outcome, play } from "../../support/playing";
import { holdWrites } from "../../support/races";
import {
  act,
  ANYONE,
  guestOf,
  INVITED,
  local,
  pair,
  player,
  ratingsIn,
} from "../../support/seating";
import { read, resultsOf } from "../../support/tables";

let api;
beforeAll(async () => (api = await startParlor()));
afterEach(() => jest.restoreAllMocks());

async function league(...names) {
  const group = await newGroup(api);
  return { group, bots: await enrol(group, ...names) };
}

test("only an owner seats others, and only the group's members", async () => {
  const { group, bots } = await league("A", "B");
  const [member, outsider, other] = [
    await newMember(api, group),
    await api.newPlayer(),
    await newGroup(api),
  ];
  const seating = (by, groupId, ...players) =>
    by.post("/games/tic-tac-toe", { groupId, seats: players.map(player) });
  const refused = [
    await seating(group.owner, undefined, ...bots),
    await seating(group.owner, group.id, bots[0], outsider),
    await seating(group.owner, group.id, bots[0], { id: "nobody\u0000" }),
    await seating(member, group.id, member, bots[0]),
    await seating(bots[0], undefined, ...bots),
    await seating(other.owner, other.id, ...bots),
    await seating(other.owner, group.id, ...bots),
  ];
  expect(refused.map(outcome)).toEqual(refused.map(() => "403 forbidden"));
  for (const one of [...bots, member, outsider])
    expect((await one.get("/me/games")).body.items).toEqual([]);
  expect((await seating(group.owner, group.id, member, bots[0])).body).toMatchObject({
    status: "active",
    rated: true,
    options: { opponents: ["invited"] },
  });
});

test.each(["the member is removed", "the host is demoted"])(
  "nobody is seated if %s meanwhile",
  async (what) => {
    const second = await startParlor({ database: api.database });
    const group = await newGroup(api);
    const [host, member] = [await newOwner(api, group), await newMember(api, group)];
    const hold = holdWrites(second);
    const making = host
      .at(second)
      .post("/games/tic-tac-toe", { groupId: group.id, seats: [player(member), INVITED] });
    await hold.decided();
    if (what.includes("removed")) await group.owner.delete(`${group.path}/members/${member.id}`);
    else await group.owner.patch(`${group.path}/members/${host.id}`, { role: "member" });
    await hold.release();
    expect(outcome(await making)).toBe("403 forbidden");
    expect((await member.get("/me/games")).body.items).toEqual([]);
    await second.stop();
  },
);

test("a group's game is joined only by its members, and a managed member joins no other", async () => {
  const { group, bots } = await league("A", "B");
  const outsider = await api.newPlayer();
  const { joinCode, groupId } = await bots[0].start("tic-tac-toe", { seats: [INVITED, INVITED] });
  expect(groupId).toBe(group.id);
  expect(outcome(await api.post("/join", { joinCode, name: "Nobody" }))).toBe("401 unauthorized");
  expect(outcome(await outsider.post("/join", { joinCode }))).toBe("403 forbidden");
  expect(outcome(await bots[1].post("/join", { joinCode }))).toBe("200");
  const outside = await outsider.start("tic-tac-toe", { opponents: ["invited"] });
  expect(outcome(await bots[1].post("/join", { joinCode: outside.joinCode }))).toBe(
    "403 forbidden",
  );
  await guestOf(api, outside);
});

test("a host's rematch seats the players at once, and a player's only asks", async () => {
  const { group, bots } = await league("A", "B");
  const game = await pair(group, bots);
  await play(bots[0], game, "quit");
  const second = await play(group.owner, game, "rematch");
  expect(second).toMatchObject({ status: "active", rated: true, previousId: game.id });
  await play(bots[0], second, "quit");
  expect((await play(bots[1], second, "rematch")).seats).toMatchObject([
    { ready: false },
    { ready: true },
  ]);
  expect((await play(group.owner, second, "rematch")).status).toBe("active");
});

test.each(["a player has left", "the host is an owner no longer"])(
  "a host's rematch is refused once %s",
  async (what) => {
    const group = await newGroup(api);
    const [host, member] = [await newOwner(api, group), await newMember(api, group)];
    const game = await pair({ ...group, owner: host }, [host, member]);
    await play(member, game, "quit");
    if (what.includes("left")) await member.delete(`${group.path}/members/${member.id}`);
    else await group.owner.patch(`${group.path}/members/${host.id}`, { role: "member" });
    expect(outcome(await act(host, game, "rematch"))).toBe("403 forbidden");
  },
);

test("a host who is removed leaves no game hanging, and no rating changed", async () => {
  const { group, bots } = await league("A", "B", "Host");
  const host = await newOwner(api, group);
  const games = [
    await pair({ ...group, owner: host }, bots.slice(0, 2)),
    await bots[2].start("wheel-of-fortune", { seats: [INVITED, local("Us")] }),
  ];
  for (const { id } of [host, bots[2]]) {
    expect((await group.owner.delete(`${group.path}/members/${id}`)).status).toBe(204);
  }
  const ended = await read(group.owner, games[0]);
  expect([ended.status, ...resultsOf(ended)]).toEqual(["finished", null, null]);
  // Nobody else was in the managed host's game, so it was erased with them.
  expect((await api.get(games[1].path)).status).toBe(404);
  expect(await ratingsIn(group)).toEqual([]);
});

test("erasing a group takes its tables, codes, hosts' rows and ratings", async () => {
  const { group, bots } = await league("A", "B");
  const rated = await pair(group, bots);
  await play(bots[0], rated, "quit");
  const games = [
    rated,
    await pair(group, bots),
    await bots[0].start("tic-tac-toe", ANYONE),
    await bots[1].start("tic-tac-toe", { seats: [local("Us"), local("Them")] }),
    await group.owner.start("tic-tac-toe", { groupId: group.id, seats: [INVITED, INVITED] }),
  ];
  await group.owner.delete(group.path);
  expect(outcome(await group.owner.post("/join", { joinCode: games[4].joinCode }))).toBe(
    "404 not-found",
  );
  await finishErasing(api);
  const stored = await everythingStored(api);
  for (const { id } of [group, ...bots, ...games]) expect(stored).not.toContain(id);
});
