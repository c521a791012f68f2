import { begin, giveUp, itemsOf, setChallenge } from "../../support/challenges";
import { enrol, newGroup } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { play, upload } from "../../support/playing";
import { solveNext } from "../../support/term";

let api, group, owner, ann, ben, cy;
beforeAll(async () => {
  api = await startParlor();
});
beforeEach(async () => {
  group = await newGroup(api);
  owner = group.owner;
  [ann, ben, cy] = await enrol(group, "Ann", "Ben", "Cy");
});

const names = async (challenge, what) =>
  (await itemsOf(owner, challenge, what)).map(({ name }) => name).sort();
const post = (fields) => owner.post(`${group.path}/challenges`, fields);

test("a group's language is a challenge's, unless its options or its list name one", async () => {
  const languageOf = async (...asked) => (await setChallenge(group, ...asked)).options.language;
  expect(group.language).toBeNull();
  expect((await owner.patch(group.path, { language: "xx-nope" })).status).toBe(400);
  expect((await owner.patch(group.path, { language: "ES" })).body.language).toBe("es");
  expect((await owner.patch(group.path, { name: "4C" })).body.language).toBe("es");
  const french = (await owner.post("/word-lists?language=fr", "maison\n")).body;
  expect(await languageOf(["niño"])).toBe("es");
  expect(await languageOf(undefined, { count: 2 })).toBe("es");
  expect(await languageOf(["haus"], { options: { language: "de" } })).toBe("de");
  expect(await languageOf(undefined, { wordListId: french.id })).toBe("fr");
  await owner.patch(group.path, { language: null });
  expect(await languageOf(["house"])).toBe("en");
  expect((await newGroup(api, { language: "de" })).language).toBe("de");
});

describe("a challenge for some members", () => {
  test("is theirs alone, and only owners see who they are", async () => {
    const easier = await setChallenge(group, ["sun"], { playerIds: [ann.id, ben.id, ann.id] });
    expect(easier).toMatchObject({ playerIds: [ann.id, ben.id].sort(), showStandings: false });
    expect((await ann.get("/me/challenges")).body.items).toMatchObject([{ playerIds: null }]);
    expect((await cy.get("/me/challenges")).body.items).toEqual([]);
    expect((await cy.post(`${easier.path}/play`)).status).toBe(403);
    expect(await names(easier, "results")).toEqual(["Ann", "Ben"]);
    const following = [api, cy, ann, owner].map((one) => one.send("HEAD", `${easier.path}/events`));
    expect((await Promise.all(following)).map(({ status }) => status)).toEqual([
      401, 403, 200, 200,
    ]);
  });

  test("can't name someone from outside the group", async () => {
    const playerIds = [ann.id, (await api.newPlayer()).id];
    const { body } = await post({ name: "Easier", game: "hangman", playerIds });
    expect(body.errors).toMatchObject([{ path: "/body/playerIds/1" }]);
  });

  test("hides the results of whoever is taken off it, until they are put back", async () => {
    const week = await setChallenge(group, ["sun", "moon"]);
    for (const member of [ann, ben]) await solveNext(member, week, "sun");
    const running = await begin(ben, week);
    const stream = await fetch(`${api.url}${week.path}/events`);
    const figures = async () => (await itemsOf(owner, week, "puzzles")).map(({ played }) => played);

    expect((await owner.patch(week.path, { playerIds: [ann.id] })).body.showStandings).toBe(false);
    expect((await stream.text()).match(/^data:/gm)).toHaveLength(1);
    await play(ben, running, "quit");
    for (const what of ["results", "standings"]) expect(await names(week, what)).toEqual(["Ann"]);
    expect(await names(week, "standings?puzzle=2")).toEqual([]);
    expect(await figures()).toEqual([1, 0]);

    expect((await owner.patch(week.path, { playerIds: null })).body.playerIds).toBeNull();
    expect(await names(week, "standings")).toEqual(["Ann", "Ben"]);
    expect(await figures()).toEqual([2, 1]);
  });

  test("stays closed to the others when its last member is erased", async () => {
    const easier = await setChallenge(group, ["sun"], { playerIds: [ann.id] });
    await owner.delete(`${group.path}/members/${ann.id}`);
    expect((await owner.get(easier.path)).body.playerIds).toEqual([]);
    expect((await ben.get(easier.path)).status).toBe(403);
  });
});

describe("a copy", () => {
  test("has the puzzles and settings, but not the dates, players or results", async () => {
    const original = await setChallenge(group, undefined, {
      game: "lingo",
      count: 3,
      options: { length: 4, maxGuesses: 9 },
      hints: true,
      shuffle: true,
      playerIds: [ann.id],
      closesAt: "2100-01-01T00:00:00Z",
    });
    await giveUp(ann, original);
    const { id } = await owner.created("/groups", { name: "4C", language: "fr" });
    const copy = await owner.created(`/groups/${id}/challenges`, { copyOf: original.id });
    const { name, game, options, hints, shuffle, puzzleCount } = original;
    expect(copy).toMatchObject({ name, game, options, hints, shuffle, puzzleCount });
    expect(copy).toMatchObject({ groupId: id, closesAt: null, playerIds: null });
    expect(await itemsOf(owner, { path: `/challenges/${copy.id}` }, "puzzles")).toMatchObject(
      (await itemsOf(owner, original, "puzzles")).map(({ answer }) => ({ answer, played: 0 })),
    );

    const changes = { name: "Race", pace: "host", options: { maxGuesses: 3 } };
    expect((await post({ copyOf: original.id, ...changes })).body).toMatchObject({
      ...changes,
      options: { maxGuesses: 3, length: 4 },
      shuffle: false,
    });
  });

  test("of a challenge that never ends goes on drawing from its list", async () => {
    const list = await upload(owner, "comet\norbit\n");
    const daily = await setChallenge(group, undefined, { pace: "daily", wordListId: list.id });
    const { body } = await post({ copyOf: daily.id });
    expect(body.puzzleCount).toBeNull();
    const { state } = await giveUp(ann, { path: `/challenges/${body.id}` });
    expect(["COMET", "ORBIT"]).toContain(state.answer);
    expect((await post({ copyOf: daily.id, pace: "own" })).status).toBe(400);
  });

  test("needs an owner of the original, and takes nothing that chooses puzzles", async () => {
    const { id: copyOf } = await setChallenge(group, ["sun"]);
    for (const field of [
      { game: "hangman" },
      { count: 1 },
      { puzzles: [{ answer: "moon" }] },
      { wordListId: "any" },
      { options: { length: 3 } },
    ]) {
      expect((await post({ copyOf, ...field })).status).toBe(400);
    }
    const other = await newGroup(api);
    await other.owner.post("/join", { joinCode: group.joinCode });
    expect((await other.owner.post(`${other.path}/challenges`, { copyOf })).status).toBe(403);
    expect((await post({ copyOf: "none" })).status).toBe(404);
    expect((await post({ game: "hangman" })).body.errors[0].path).toBe("/body/name");
  });
});
