import { enrol, namesIn, newGroup, newMember } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { outcome, play } from "../../support/playing";
import { clockAt } from "../../support/tables";

const clock = clockAt("2030-01-06T10:00:00Z");
let api, elsewhere, group, owner, member, pupil;
beforeAll(async () => {
  api = await startParlor({ now: clock.now });
  elsewhere = await startParlor({ now: clock.now, database: api.database });
});
beforeEach(async () => {
  group = await newGroup(api, { timeZone: "Pacific/Auckland" });
  owner = group.owner;
  member = await newMember(api, group);
  [pupil] = await enrol(group, "Pupil");
});

const lose = async (player, options?) => play(player, await player.start("lingo", options), "quit");
const board = (query = "", viewer = owner) =>
  viewer.get(`/leaderboards/lingo?groupId=${group.id}${query}`);
const serversIds = async () =>
  (await api.get("/leaderboards/lingo?limit=100")).body.items.map(({ playerId }) => playerId);

test("a ranked game in a group counts on its leaderboard, and not on the server's", async () => {
  expect(await lose(member, { groupId: group.id })).toMatchObject({
    ranked: true,
    groupId: group.id,
  });
  expect(namesIn(await board())).toEqual(["Member"]);
  expect(await serversIds()).not.toContain(member.id);
  expect((await lose(member)).groupId).toBeNull();
  expect(await serversIds()).toContain(member.id);
  expect((await board()).body.items[0].played).toBe(1);
});

test("a managed member is never on the server's leaderboard", async () => {
  expect((await lose(pupil)).ranked).toBe(true);
  expect(await serversIds()).not.toContain(pupil.id);
  expect((await owner.get(`/players/${pupil.id}/scoreboard`)).body.total.lost).toBe(1);
});

test("the days and weeks are the group's", async () => {
  clock.time = Date.parse("2030-01-06T23:59:00+13:00");
  await lose(pupil, { groupId: group.id });
  expect(namesIn(await board("&period=day"))).toEqual(["Pupil"]);
  clock.time += 60_000;
  await lose(member, { groupId: group.id });
  for (const period of ["day", "week"])
    expect(namesIn(await board(`&period=${period}`))).toEqual(["Member"]);
});

test("me is the caller's row wherever it ranks, or null", async () => {
  for (const player of [pupil, member]) await lose(player, { groupId: group.id });
  const points = {
    sql: "UPDATE standings SET points = 5 WHERE player_id = ?",
    params: [member.id],
  };
  await api.parlor.db.commit([points]);
  expect((await board("&me=true&limit=1", pupil)).body).toMatchObject({
    items: [{ name: "Member" }],
    me: { rank: 2, name: "Pupil" },
  });
  expect((await board("&me=true")).body.me).toBeNull();
  expect((await board()).body).not.toHaveProperty("me");
  expect(outcome(await api.get("/leaderboards/lingo?me=true"))).toBe("401 unauthorized");
});

test("a managed member plays others only in their group", async () => {
  const outsider = await api.newPlayer();
  const join = (player, { path, invite }) => player.post(`${path}/join`, { invite }).then(outcome);
  const inviting = { opponents: ["invited"] };
  const own = await pupil.start("tic-tac-toe", inviting);
  expect(own.groupId).toBe(group.id);
  expect([await join(outsider, own), await join(member, own)]).toEqual(["403 forbidden", "200"]);
  expect(await join(pupil, await member.start("tic-tac-toe", inviting))).toBe("403 forbidden");
  expect(
    await join(pupil, await member.start("tic-tac-toe", { ...inviting, groupId: group.id })),
  ).toBe("200");
});

test("an owner lists the group's games", async () => {
  const [finished, running] = [
    await lose(pupil, { groupId: group.id }),
    await member.start("hangman", { groupId: group.id }),
  ];
  await member.start("hangman");
  const ids = async (query) =>
    (await owner.get(`${group.path}/games?${query}`)).body.items.map(({ id }) => id);
  expect([await ids(""), await ids("status=active"), await ids("game=lingo")]).toEqual([
    [running.id, finished.id],
    [running.id],
    [finished.id],
  ]);
});

test("removal quits the member's games in the group and hides their results, until they are back", async () => {
  const [inside, outside] = [
    await member.start("lingo", { groupId: group.id }),
    await member.start("lingo"),
  ];
  await owner.at(elsewhere).delete(`${group.path}/members/${member.id}`);
  expect(outcome(await member.post(`${inside.path}/guess`, { word: "crane" }))).toBe(
    "403 forbidden",
  );
  expect(outcome(await member.post(`${inside.path}/rematch`))).toBe("403 forbidden");
  expect((await member.get(inside.path)).body).toMatchObject({
    status: "finished",
    actions: [],
    seats: [{ result: "lost" }],
  });
  expect((await api.get(outside.path)).body.status).toBe("active");
  expect(namesIn(await board())).toEqual([]);

  await member.post("/join", { joinCode: (await owner.get(group.path)).body.joinCode });
  expect((await board()).body.items).toMatchObject([{ name: "Member", lost: 1 }]);
});

test("there is no rematch with someone who has left", async () => {
  const game = await member.start("tic-tac-toe", { opponents: ["invited"], groupId: group.id });
  await play(owner, game, "join", { invite: game.invite });
  await member.delete(`${group.path}/members/${member.id}`);
  expect(outcome(await owner.post(`${game.path}/rematch`))).toBe("409 action-not-allowed");
});
