import { strFromU8, unzipSync } from "fflate";
import { DAY_MS } from "../../../src/domain/calendar";
import { begin, giveUp, setChallenge } from "../../support/challenges";
import { enrol, namesIn, newGroup } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { play } from "../../support/playing";
import { clockAt } from "../../support/tables";
import { download, everyItem, solve, solveNext } from "../../support/term";

const clock = clockAt("2030-01-07T09:00:00Z");
const inDays = (days) => new Date(clock.time + days * DAY_MS).toISOString();
let api, group, owner, ann, ben, first, easier, gradebook;

beforeAll(async () => {
  api = await startParlor({ now: clock.now });
  group = await newGroup(api, { timeZone: "Pacific/Auckland" });
  [owner, gradebook] = [group.owner, `${group.path}/gradebook`];
  [ann, ben] = await enrol(group, "Ann", "=1+1 <b>&_x0041_");
  await owner.patch(`${group.path}/members/${ann.id}`, { externalId: "007" });

  const settings = { hints: true, closesAt: inDays(1) };
  first = await setChallenge(group, ["comet", "orbit", "venus", "pluto"], settings);
  await solveNext(ann, first, "comet");
  await giveUp(ann, first);
  await solve(ann, await play(ann, await begin(ann, first), "hint"), "venus");
  const last = await begin(ann, first);
  clock.time += 7 * DAY_MS;
  await solve(ann, last, "pluto");
  easier = await setChallenge(group, ["sun"], { name: "@Easier", playerIds: [ben.id] });
  await solveNext(ben, easier, "sun");
  await setChallenge(group, ["moon"], { name: "To come", opensAt: inDays(3) });
});

test("a mark counts only wins that were neither late nor hinted in its percent", async () => {
  const { body } = await owner.get(gradebook);
  expect(body.challenges.map(({ name }) => name)).toEqual(["Week 1", "@Easier"]);
  expect(body.items).toMatchObject([
    { playerId: ben.id, marks: [{ played: 0, percent: 0 }, { percent: 100 }] },
    { name: "Ann", externalId: "007", moved: false },
  ]);
  expect(body.items[1].marks).toEqual([
    { challengeId: first.id, played: 4, won: 3, late: 1, points: 9, percent: 25, pending: false },
  ]);
  expect((await owner.get(`${gradebook}?format=text`)).text).toMatch(/007 +Ann +25\n/);
});

test("a mark is pending until its work is finished or due", async () => {
  const room = await newGroup(api);
  const [cy] = await enrol(room, "Cy");
  const pending = async () =>
    (await cy.get(`${room.path}/gradebook`)).body.items[0].marks.map((mark) => mark.pending);
  const set = (settings) => (clock.time++, setChallenge(room, ["sun", "moon", "star"], settings));
  const undated = await set({});
  await set({ closesAt: inDays(0.5) });
  await set({ pace: "daily" });
  const race = await set({ pace: "host" });
  const calledOff = await set({ pace: "host" });
  await room.owner.patch(calledOff.path, { closed: true });
  await room.owner.post(`${race.path}/next`);
  await giveUp(cy, race);
  await giveUp(cy, undated);
  expect(await pending()).toEqual([true, true, true, true, true]);

  clock.time += DAY_MS;
  expect(await pending()).toEqual([true, false, false, true, true]);
  await giveUp(cy, undated);
  await giveUp(cy, undated);
  await room.owner.patch(race.path, { closed: true });
  expect(await pending()).toEqual([false, false, false, false, true]);
});

test("a member gets their own row and challenges, and nobody else's", async () => {
  for (const reply of [
    await ann.get(gradebook),
    await owner.get(`${gradebook}?playerId=${ann.id}`),
  ]) {
    expect(namesIn(reply)).toEqual(["Ann"]);
    expect(reply.body.challenges.map(({ id }) => id)).toEqual([first.id]);
  }
  expect((await ann.get(`${gradebook}?playerId=${ben.id}`)).status).toBe(403);
  expect((await owner.get(`${gradebook}?playerId=nobody`)).status).toBe(404);
});

test.each([
  ["since=2030-01-08", ["@Easier"]],
  ["until=2030-01-07", ["Week 1"]],
  ["until=2030-01-06", []],
  ["since=2030-01-07T09:00:00Z&until=2030-01-07T09:00:00Z", ["Week 1"]],
  ["since=2030-01-07T09:00:01Z", ["@Easier"]],
])("%s chooses the challenges", async (query, names) => {
  const { body } = await owner.get(`${gradebook}?${query}`);
  expect(body.challenges.map(({ name }) => name)).toEqual(names);
});

test.each(["monday", "2030-02-30", "2030-01-07T25:00:00Z"])("since=%s is refused", async (text) => {
  expect((await owner.get(`${gradebook}?since=${text}`)).body.errors[0].path).toBe("/query/since");
});

test("the CSV has ids, names and percents, and no formula", async () => {
  expect((await owner.get(`${gradebook}?format=csv`)).text.split("\r\n")).toEqual([
    "\uFEFFPlayer id,External id,Name,Week 1,'@Easier",
    `${ben.id},,'=1+1 <b>&_x0041_,0,100`,
    `${ann.id},007,Ann,25,`,
    "",
  ]);
});

test("in the workbook, ids and names are text and marks are numbers", async () => {
  const { rows, bytes, headers } = await download(owner, `${gradebook}?format=xlsx`);
  expect(headers.get("Content-Disposition")).toContain('"gradebook.xlsx"');
  expect(rows.Gradebook).toEqual([
    ["Player id", "External id", "Name", "Week 1", "@Easier"],
    [ben.id, null, expect.stringMatching(/^=1\+1 <b>&_/), 0, 100],
    [ann.id, "007", "Ann", 25, null],
  ]);
  const xml = strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"]);
  expect(xml).not.toMatch(/<f[ >]/);
  expect(xml).toContain("_x005F_x0041_");
});

test("a challenge's workbook tells won, lost, hinted and late apart", async () => {
  const { rows } = await download(owner, `${first.path}/results?format=xlsx`);
  expect(rows.Points[0].slice(5)).toEqual(["COMET", "ORBIT", "VENUS", "PLUTO", "Player id"]);
  expect(rows.Points[2]).toEqual(["Ann", "007", 4, 3, 9, 9, 0, 0, 0, ann.id]);
  expect(rows.Words[2].slice(5, 9)).toEqual(["won", "lost", "hinted", "late"]);
  expect(rows.Words[1].slice(5, 9)).toEqual([null, null, null, null]);
});

test("a page has the latest 100 challenges, and a download has them all, for everyone", async () => {
  const large = await newGroup(api);
  await enrol(large, ...Array.from({ length: 205 }, (_, n) => `Pupil ${1000 + n}`));
  for (let week = 1; week <= 101; week++) {
    clock.time++;
    await setChallenge(large, ["sun"], { name: `Week ${week}` });
  }
  const path = `${large.path}/gradebook`;
  const { challenges } = (await large.owner.get(path)).body;
  expect([challenges.length, challenges[0].name]).toEqual([100, "Week 2"]);
  const { Gradebook } = (await download(large.owner, `${path}?format=xlsx`)).rows;
  expect([Gradebook.length, Gradebook[0][103]]).toEqual([206, "Week 101"]);
  expect(Gradebook[205].slice(2)).toEqual(["Pupil 1204", ...Array(101).fill(0)]);
});

test("an owner is listed once they have played", async () => {
  await solveNext(owner, easier, "sun");
  expect((await everyItem(owner, gradebook))[2]).toMatchObject({
    name: "Teacher",
    marks: [{ percent: 0 }, { percent: 100 }],
  });
});

test("an external id can be changed or taken away, but not shared", async () => {
  const set = ({ id }, externalId) => owner.patch(`${group.path}/members/${id}`, { externalId });
  expect(await set(ben, "007")).toMatchObject({ status: 409, body: { code: "conflict" } });
  expect((await set(ann, "007")).status).toBe(200);
  expect((await set(ann, null)).body.externalId).toBeNull();
  expect((await set(ben, "007")).body.externalId).toBe("007");
  expect((await owner.get(`${group.path}/members?externalId=007`)).body.items).toMatchObject([
    { playerId: ben.id },
  ]);
});
