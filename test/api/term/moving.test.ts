import { DAY_MS } from "../../../src/domain/calendar";
import { begin, giveUp, itemsOf, setChallenge } from "../../support/challenges";
import {
  enrol,
  everythingStored,
  finishErasing,
  newGroup,
  newMember,
  signIn,
} from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { pathOf, play } from "../../support/playing";
import { clockAt } from "../../support/tables";
import { everyItem, solveNext, wordsIn } from "../../support/term";

const clock = clockAt("2030-01-07T09:00:00Z");
let api, from, to, owner, card, ann, week, running;
beforeAll(async () => {
  api = await startParlor({ now: clock.now });
});
beforeEach(async () => {
  from = await newGroup(api);
  owner = from.owner;
  const { id } = await owner.created("/groups", { name: "Class 4C" });
  to = { id, path: `/groups/${id}`, owner };
  [card] = await enrol(from, "Ann", "Ben", "Cy");
  ann = await signIn(api, card.signInCode);
  await owner.patch(`${from.path}/members/${ann.id}`, { externalId: "7" });
  week = await setChallenge(from, ["comet", "orbit"]);
  await solveNext(ann, week, "comet");
  running = await begin(ann, week);
});

const move = (source, target, headers?, id = ann.id) =>
  owner.post(`${source.path}/members/${id}/move`, { groupId: target.id }, headers);
const rowsOf = ({ path }) => everyItem(owner, `${path}/gradebook`);
const HER_WORDS = ["ORBIT weak", "COMET learning"];

test("a pupil keeps her card, tokens, words and own games, and quits the old group's", async () => {
  const own = await ann.start("hangman");
  const once = { "Idempotency-Key": "move" };
  for (const reply of [await move(from, to, once), await move(from, to, once)]) {
    expect(reply).toMatchObject({ status: 200, body: { name: "Ann", externalId: "7" } });
  }
  expect((await signIn(api, card.signInCode)).id).toBe(ann.id);
  expect((await ann.get("/me")).body.managedBy).toBe(to.id);
  expect((await ann.get("/me/groups")).body.items).toMatchObject([{ id: to.id, memberCount: 2 }]);
  expect((await ann.get(week.path)).status).toBe(403);
  expect((await ann.get(pathOf(running))).body.status).toBe("finished");
  expect((await play(ann, own, "guess", { letter: "e" })).status).toBe("active");
  expect(await wordsIn(ann, to)).toEqual(HER_WORDS);
  expect(await wordsIn(owner, to)).toEqual(["ORBIT 1 0 0", "COMET 0 1 0"]);
  expect(await wordsIn(owner, from)).toEqual([]);
});

test("she stays in the old gradebook, with the marks of her time there", async () => {
  await move(from, to);
  clock.time += 1000;
  await setChallenge(from, ["venus"]);
  await owner.patch(`${to.path}/members/${ann.id}`, { name: "Bo" });
  expect(await rowsOf(from)).toMatchObject([
    { name: "Ben", moved: false, marks: [{}, {}] },
    { name: "Bo", externalId: "7", moved: true, marks: [{ played: 2, percent: 50 }] },
    { name: "Cy" },
  ]);
  expect(await itemsOf(owner, week, "standings")).toEqual([]);
  expect(await itemsOf(owner, week, "puzzles")).toMatchObject([{ played: 0 }, { played: 0 }]);
});

test("moving back restores her place, with the game that she quit", async () => {
  await move(from, to);
  await move(to, from);
  expect((await rowsOf(from))[0]).toMatchObject({ name: "Ann", moved: false });
  expect(await rowsOf(to)).toMatchObject([{ name: "Ann", moved: true }]);
  expect(await itemsOf(owner, week, "standings")).toMatchObject([{ played: 2, won: 1 }]);
  expect(await itemsOf(owner, week, "puzzles")).toMatchObject([{ played: 1 }, { played: 1 }]);
  expect(await wordsIn(owner, from)).toEqual(["ORBIT 1 0 0", "COMET 0 1 0"]);
  expect(await wordsIn(owner, to)).toEqual([]);
});

test("deleting the old group leaves her whole", async () => {
  await move(from, to);
  await owner.delete(from.path);
  await finishErasing(api);
  expect(await everythingStored(api)).not.toContain(from.id);
  expect(await wordsIn(ann, to)).toEqual(HER_WORDS);
  await giveUp(ann, await setChallenge(to, ["comet"]));
  expect(await wordsIn(owner, to)).toEqual(["COMET 1 0 0", "ORBIT 1 0 0"]);
});

test.each([
  ["removing her", () => `${to.path}/members/${ann.id}`],
  ["deleting her new group", () => to.path],
])("%s erases her from both groups", async (_, path) => {
  await setChallenge(from, ["sun"], { playerIds: [ann.id] });
  await move(from, to);
  await owner.delete(path());
  expect((await rowsOf(from)).map(({ name }) => name)).toEqual(["Ben", "Cy"]);
  await finishErasing(api);
  expect(await everythingStored(api)).not.toContain(ann.id);
});

test("a chore finishes a move whose process died after its first write", async () => {
  const { db } = api.parlor;
  const { commit } = db;
  db.commit = async (...write) => {
    // A chore may write first. Only the move's write names the other group.
    if (!JSON.stringify(write).includes(to.id)) return commit(...write);
    db.commit = commit;
    await commit(...write);
    throw new Error("The process died");
  };
  const headers = { Authorization: `Bearer ${owner.token}` };
  const asked = { method: "POST", headers, body: JSON.stringify({ groupId: to.id }) };
  expect((await fetch(`${api.url}${from.path}/members/${ann.id}/move`, asked)).status).toBe(500);
  clock.time += DAY_MS;
  await finishErasing(api);
  expect(await wordsIn(ann, to)).toEqual(HER_WORDS);
  expect(await wordsIn(owner, from)).toEqual([]);
});

test("a move that can't be made changes nothing", async () => {
  await owner.created(`${to.path}/members`, { members: [{ name: "Dee", externalId: "7" }] });
  const [independent, foreign] = [await newMember(api, from), await newGroup(api)];
  await owner.post("/join", { joinCode: foreign.joinCode });
  expect((await move(from, to)).body.code).toBe("conflict");
  expect((await move(from, foreign)).status).toBe(403);
  expect((await move(from, to, {}, independent.id)).status).toBe(403);
  expect((await move(from, from)).status).toBe(400);
  expect((await move(from, { id: "none" })).status).toBe(404);
  expect((await ann.get(pathOf(running))).body.status).toBe("active");
  expect((await rowsOf(from))[0]).toMatchObject({ name: "Ann", moved: false });
});
