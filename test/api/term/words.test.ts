import { DAY_MS, HOUR_MS } from "../../../src/domain/calendar";
import { begin, giveUp, setChallenge } from "../../support/challenges";
import { enrol, finishErasing, newGroup, newMember } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { pathOf, play } from "../../support/playing";
import { clockAt } from "../../support/tables";
import { solve, solveNext, wordsIn } from "../../support/term";

// An hour before midnight in New York, where the groups are.
const LATE_EVENING = "2030-01-08T04:00:00Z";
const clock = clockAt(LATE_EVENING);
let api, group, owner, ann, ben;
beforeAll(async () => {
  api = await startParlor({ now: clock.now });
});
beforeEach(async () => {
  clock.time = Date.parse(LATE_EVENING);
  group = await newGroup(api, { timeZone: "America/New_York" });
  owner = group.owner;
  [ann, ben] = await enrol(group, "Ann", "Ben");
});

async function meet(member, answer, wrongLetters = "", fields = {}) {
  clock.time++;
  return solveNext(member, await setChallenge(group, [answer], fields), answer, wrongLetters);
}
const WEAKLY = "xyz";

describe("a word's record", () => {
  test("is known after clean games on two of the group's days, until one is not clean", async () => {
    const statuses = [];
    for (const [hours, wrongLetters] of [
      [0, "xyz"],
      [0, "xy"],
      [0.5, ""],
      [1, ""],
      [0, ""],
      [0, "xyz"],
      [24, ""],
    ]) {
      clock.time += hours * HOUR_MS;
      await meet(ann, "comet", wrongLetters);
      statuses.push((await wordsIn(ann, group)).join().replace("COMET ", ""));
    }
    expect(statuses).toEqual([
      "weak",
      "learning",
      "learning",
      "known",
      "known",
      "weak",
      "learning",
    ]);
    expect(await wordsIn(owner, group)).toEqual(["COMET 0 1 0"]);
  });

  test("is weak after a hint, and no game outside a challenge makes one", async () => {
    const week = await setChallenge(group, ["comet"], { hints: true });
    await solve(ann, await play(ann, await begin(ann, week), "hint"), "comet");
    await solve(ann, await ann.start("hangman", { groupId: group.id, answer: "orbit" }), "orbit");
    expect(await wordsIn(ann, group)).toEqual(["COMET weak"]);
  });

  test("is one for each language and spelling, in any game, and keeps its clue", async () => {
    for (const [game, language, clue] of [
      ["wheel-of-fortune", "en", "It hurts"],
      ["lingo", "en-GB", undefined],
      ["hangman", "fr", "On le mange"],
    ]) {
      clock.time++;
      const fields = { game, options: { language }, puzzles: [{ answer: "pain", clue }] };
      await giveUp(ann, await setChallenge(group, undefined, fields));
    }
    expect((await ann.get(`${group.path}/words`)).body.items).toMatchObject([
      { answer: "PAIN", clue: "It hurts", played: 2, won: 0 },
      { answer: "PAIN", clue: "On le mange", language: "fr", played: 1 },
    ]);
  });

  test("outlasts a reset and a deleted challenge", async () => {
    const week = await setChallenge(group, ["comet", "orbit"]);
    await giveUp(ann, week);
    await owner.delete(`${week.path}/results/${ann.id}`);
    await solveNext(ann, week, "comet");
    const running = await begin(ann, week);
    await owner.delete(week.path);
    await finishErasing(api);
    await play(ann, running, "quit");
    expect((await ann.get(`${group.path}/words`)).body.items).toMatchObject([
      { answer: "ORBIT", status: "weak" },
      { answer: "COMET", status: "learning", played: 2, won: 1 },
    ]);
  });

  test("counts both of two games that end at once", async () => {
    const games = [];
    while (games.length < 5) games.push(await begin(ann, await setChallenge(group, ["comet"])));
    await Promise.all(games.map((game) => play(ann, game, "quit")));
    expect((await ann.get(`${group.path}/words`)).body.items).toMatchObject([{ played: 5 }]);
    expect(await wordsIn(owner, group)).toEqual(["COMET 1 0 0"]);
  });

  test("of a player in two groups is apart in each, and is erased in both", async () => {
    const [kim, other] = [await newMember(api, group), await newGroup(api)];
    await kim.post("/join", { joinCode: other.joinCode });
    await meet(kim, "comet");
    await giveUp(kim, await setChallenge(other, ["orbit"]));
    expect(await wordsIn(other.owner, other, `?playerId=${kim.id}`)).toEqual(["ORBIT weak"]);

    await kim.delete(`${group.path}/members/${kim.id}`);
    expect(await wordsIn(owner, group)).toEqual([]);
    await kim.post("/join", { joinCode: group.joinCode });
    expect(await wordsIn(owner, group)).toEqual(["COMET 0 1 0"]);
    await kim.delete("/me");
    expect([await wordsIn(owner, group), await wordsIn(other.owner, other)]).toEqual([[], []]);
    const sql = "SELECT word FROM word_records WHERE player_id = ?";
    expect(await api.parlor.db.read(sql, [kim.id])).toEqual([]);
  });
});

test("the words are listed weakest first, for a member and for the group", async () => {
  for (const answer of ["venus", "orbit"]) await meet(ann, answer, WEAKLY);
  for (const answer of ["comet", "pluto", "earth"]) await meet(ann, answer);
  await meet(ben, "venus", WEAKLY);
  await meet(ben, "pluto");
  const all = ["VENUS 2 0 0", "ORBIT 1 0 0", "PLUTO 0 2 0", "COMET 0 1 0", "EARTH 0 1 0"];
  expect(await wordsIn(owner, group)).toEqual(all);
  expect(await wordsIn(owner, group, "?status=learning")).toEqual(all.slice(2));
  expect(await wordsIn(ann, group, "?status=weak")).toEqual(["VENUS weak", "ORBIT weak"]);
  expect(await wordsIn(ann, group, "?status=learning")).toHaveLength(3);
  expect((await ben.get(`${group.path}/words?playerId=${ann.id}`)).status).toBe(403);
  expect((await ben.get(`${group.path}/words?cursor=nonsense`)).status).toBe(400);
  expect((await owner.get(`${group.path}/words?format=csv`)).text).toContain(
    "Answer,Clue,Language,Weak,Learning,Known\r\nVENUS,,en,2,0,0\r\n",
  );
});

describe("practice", () => {
  const practise = (member, body?, headers?) =>
    member.post(`${group.path}/practice`, body, headers);

  test("takes the weak words, oldest first, and then those not yet played today", async () => {
    await meet(ann, "pluto");
    for (const answer of ["venus", "comet"]) await meet(ann, answer, WEAKLY);
    expect((await practise(ben)).body.code).toBe("practice-complete");
    clock.time += 2 * HOUR_MS;
    for (const [answer, wrongLetters] of [["venus", WEAKLY], ["comet"], ["venus"], ["pluto"]]) {
      clock.time++;
      const game = await solve(
        ann,
        await ann.created(`${group.path}/practice`),
        answer,
        wrongLetters,
      );
      expect(game.seats[0].result).toBe("won");
    }
    expect(await practise(ann)).toMatchObject({ status: 409, body: { code: "practice-complete" } });
    expect(await wordsIn(ann, group)).toEqual(["COMET learning", "VENUS learning", "PLUTO known"]);
    clock.time += DAY_MS;
    expect((await practise(ann)).status).toBe(201);
  });

  test("is one private game at a time, with the word's clue and language and no score", async () => {
    const puzzles = [{ answer: "niño", clue: "A child" }];
    await giveUp(
      ann,
      await setChallenge(group, undefined, { puzzles, options: { language: "es" } }),
    );
    const scores = async () => (await ann.get(`/players/${ann.id}/scoreboard`)).body;
    const before = await scores();
    const replies = await Promise.all([practise(ann), practise(ann), practise(ann)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    const [{ body: game }] = replies;
    expect(game).toMatchObject({ practice: true, challenge: null, ranked: false });
    expect(game).toMatchObject({ state: { clue: "A child" }, options: { language: "es" } });
    const asLingo = () => practise(ann, { game: "lingo" }, { "Idempotency-Key": "again" });
    for (const { body } of [...replies, await asLingo(), await asLingo()])
      expect(body.id).toBe(game.id);

    const readers = [api, ben, ann, owner].map((reader) => reader.get(pathOf(game)));
    expect((await Promise.all(readers)).map(({ status }) => status)).toEqual([401, 403, 200, 200]);
    expect((await ann.post(`${pathOf(game)}/hint`)).status).toBe(409);
    expect((await solve(ann, game, "niño")).actions).toEqual([]);
    expect(await scores()).toEqual(before);
  });

  test("skips the words that the game can't play", async () => {
    const phrases = Array.from({ length: 25 }, (_, n) => `word ${"a".repeat(n + 1)}`);
    const week = await setChallenge(group, phrases);
    for (let left = phrases.length; left > 0; left--) await giveUp(ann, week);
    expect((await practise(ann, { game: "lingo" })).body.code).toBe("practice-complete");
    await meet(ann, "comet", WEAKLY);
    const { body: game } = await practise(ann, { game: "lingo" });
    expect(await play(ann, game, "quit")).toMatchObject({
      game: "lingo",
      state: { answer: "COMET" },
    });
  });
});
