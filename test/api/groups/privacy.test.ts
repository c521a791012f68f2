import { settleLeftover } from "../../../src/services/features/groups/departures";
import { giveUp, setChallenge } from "../../support/challenges";
import { POSTGRES_URL } from "../../support/database";
import {
  bytesOnDisk,
  enrol,
  everythingStored,
  newGroup,
  newMember,
  newOwner,
  signIn,
} from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { packEverything } from "../../support/races";
import { outcome, play, times } from "../../support/playing";
import { WITH_METRICS } from "../../support/streams";
import { clockAt } from "../../support/tables";
import { until } from "../../support/waiting";

const NAME = "Quintilla";
const KEY = { "Idempotency-Key": "a key that is at least 32 characters long" };

let api, clock, group, owner, member, pupil, games;
beforeEach(async () => {
  clock = clockAt("2030-01-06T10:00:00Z");
  api = await startParlor({ now: clock.now, env: { LOG_LEVEL: "trace", ...WITH_METRICS } });
  group = await newGroup(api);
  owner = group.owner;
  member = await newMember(api, group);
  const roster = { members: [{ name: NAME, externalId: "school-number-77" }] };
  const [card] = (await owner.post(`${group.path}/members`, roster, KEY)).body.items;
  pupil = { ...(await signIn(api, card.signInCode)), ...card };

  const shared = await pupil.start("tic-tac-toe", { opponents: ["invited"] });
  await play(member, shared, "join", { invite: shared.invite });
  games = {
    shared,
    alone: await pupil.start("lingo", { daily: "2030-01-06" }),
    ranked: await pupil.start("lingo", { groupId: group.id }),
  };
  await pupil.post(`${games.ranked.path}/quit`, {}, KEY);
  await pupil.post("/games/hangman", {}, KEY);
  games.homework = await giveUp(pupil, await setChallenge(group, ["comet"]));
  const race = await setChallenge(group, ["comet"], { pace: "host", name: `${NAME}'s race` });
  await owner.post(`${race.path}/next`, {}, KEY);
  await owner.patch(race.path, { name: "A race" });
});
afterEach(() => api.stop());

async function expectNoTraceOf(...texts) {
  const stored = (await everythingStored(api)) + (POSTGRES_URL ? "" : bytesOnDisk(api));
  expect(texts.filter((text) => stored.toLowerCase().includes(text.toLowerCase()))).toEqual([]);
}

test("no code or token is stored readable, and no log or metric has one, or a name", async () => {
  const { player } = (await api.post("/join", { joinCode: group.joinCode, name: `${NAME} B` }, KEY))
    .body;
  const codes = [group.joinCode, pupil.signInCode, player.signInCode];
  const secrets = [
    ...codes,
    ...codes.map((code) => code.replaceAll("-", "")),
    pupil.token,
    player.token,
  ];
  await expectNoTraceOf(...secrets);

  for (const slip of [NAME, ...secrets]) await owner.delete(`${group.path}/members/${slip}`);
  await api.get(`/join/${group.joinCode}`);
  await owner.get(`${group.path}/members?format=csv&externalId=${NAME}`);
  const metrics = await (await fetch(`${api.metricsUrl}/metrics`)).text();
  await api.stop();
  const told = api.logLines.join("") + metrics;
  expect(told).toContain(group.id);
  expect([NAME, ...secrets].filter((text) => told.includes(text))).toEqual([]);
});

test("removing a managed member erases them, and leaves the other player's game", async () => {
  await packEverything(api.parlor.db);
  expect(await everythingStored(api)).toContain(NAME);
  expect(outcome(await owner.delete(`${group.path}/members/${pupil.id}`))).toBe("204");
  await expectNoTraceOf(NAME, "school-number-77");
  const stored = await everythingStored(api);
  expect(Object.keys(games).filter((kind) => stored.includes(games[kind].id))).toEqual(["shared"]);
  expect(outcome(await pupil.get("/me"))).toBe("401 unauthorized");
  expect(outcome(await owner.get(`/players/${pupil.id}`))).toBe("404 not-found");
  expect((await member.get(games.shared.path)).body.seats).toMatchObject([
    { name: null, result: "lost" },
    { result: "won" },
  ]);
});

test("a removal that a crash cut short holds at once, and is finished later", async () => {
  const { db } = api.parlor;
  await packEverything(db);
  const { commit } = db;
  const spy = jest
    .spyOn(db, "commit")
    .mockImplementationOnce(commit)
    .mockRejectedValue(new Error("crash"));
  await fetch(`${api.url}${group.path}/members/${pupil.id}`, {
    method: "DELETE",
    headers: { Authorization: `Bearer ${owner.token}` },
  });
  spy.mockRestore();
  expect(outcome(await pupil.get("/me"))).toBe("401 unauthorized");
  expect((await member.get(games.shared.path)).body).toMatchObject({
    status: "active",
    seats: [{ name: null }, {}],
  });

  clock.time += 60_000;
  while (await settleLeftover(api.parlor));
  expect((await member.get(games.shared.path)).body.status).toBe("finished");
  await expectNoTraceOf(NAME);
});

test("a deleted group fails at once, and then nothing of it is left", async () => {
  await enrol(group, ...Array(120).fill(NAME));
  await times(30, () => member.start("hangman", { groupId: group.id }));
  const kept = await member.start("hangman");
  // No write goes through after the deletion's own, so nothing is erased yet.
  const { commit } = api.parlor.db;
  const erasing = jest
    .spyOn(api.parlor.db, "commit")
    .mockImplementationOnce(commit)
    .mockResolvedValue("row");
  expect(outcome(await owner.delete(group.path))).toBe("204");

  const replies = [
    await owner.get(group.path),
    await api.get(games.shared.path),
    await member.post(`${games.shared.path}/quit`),
    await api.post("/join", { joinCode: group.joinCode, name: "Late" }),
    await pupil.get("/me"),
    await api.post("/tokens", { signInCode: pupil.signInCode }),
    await owner.actingFor(pupil.id).get("/me"),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 401, 401, 403]);
  expect((await member.get("/me/games")).body.items.map(({ id }) => id)).toEqual([kept.id]);
  expect((await member.get("/me/groups")).body.items).toEqual([]);
  erasing.mockRestore();

  await until(async () => !(await everythingStored(api)).includes(group.id));
  await expectNoTraceOf(NAME, "school-number-77", group.name);
  const stored = await everythingStored(api);
  expect([pupil, ...Object.values(games)].filter(({ id }) => stored.includes(id))).toEqual([]);
  expect(outcome(await owner.delete("/me"))).toBe("204");
});

test("a player who deletes themselves leaves no name behind", async () => {
  const player = await api.newPlayer("Xanthippe");
  expect(outcome(await player.delete("/me"))).toBe("204");
  await expectNoTraceOf("Xanthippe");
});

test("a retried join gives nothing once its member has been removed", async () => {
  const join = () => api.post("/join", { joinCode: group.joinCode, name: "Late" }, KEY);
  await owner.delete(`${group.path}/members/${(await join()).body.player.id}`);
  expect(outcome(await join())).toBe("404 not-found");
});

test("the name in a cursor opens only with the token that it was given to", async () => {
  const { nextCursor } = (await owner.get(`${group.path}/members?limit=1`)).body;
  const next = `${group.path}/members?cursor=${nextCursor}`;
  expect(outcome(await owner.get(next))).toBe("200");
  expect(outcome(await (await newOwner(api, group)).get(next))).toBe("400 invalid-request");
});

test("a download is cut off once its caller is an owner no more", async () => {
  await enrol(group, ...Array(250).fill(NAME));
  const second = await newOwner(api, group);
  const { db } = api.parlor;
  const { read } = db;
  const spy = jest.spyOn(db, "read").mockImplementation(async (sql, params) => {
    if (!params?.includes(201)) return read(sql, params);
    spy.mockRestore();
    await owner.patch(`${group.path}/members/${second.id}`, { role: "member" });
    return read(sql, params);
  });
  const download = fetch(`${api.url}${group.path}/members?format=csv`, {
    headers: { Authorization: `Bearer ${second.token}` },
  });
  await expect(download.then((reply) => reply.text())).rejects.toThrow(/terminated|fetch failed/);
});
