import { begin, giveUp, setChallenge, win } from "../../support/challenges";
import { finishErasing, newGroup } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { badFields, madeUpWords, outcome, pagesOf, times, upload } from "../../support/playing";

let api, group, owner, path;
beforeAll(async () => {
  api = await startParlor();
});
beforeEach(async () => {
  group = await newGroup(api);
  owner = group.owner;
  path = `${group.path}/challenges`;
});

const answersOf = async (challenge) =>
  (await pagesOf(owner, `${challenge.path}/puzzles?limit=100`)).flat().map(({ answer }) => answer);
const fromList = async (file, fields = {}, query = "") =>
  setChallenge(group, undefined, { wordListId: (await upload(owner, file, query)).id, ...fields });

test("by default it is ten different built-in words, open at each member's pace", async () => {
  const challenge = await setChallenge(group, undefined, { game: "lingo" });
  expect(challenge).toMatchObject({
    groupId: group.id,
    pace: "own",
    shuffle: false,
    hints: false,
    showStandings: true,
    closesAt: null,
    status: "open",
    version: 1,
    puzzleCount: 10,
    currentPuzzle: null,
    progress: { played: 0, won: 0, points: 0, currentStreak: 0, bestStreak: 0 },
  });
  const answers = await answersOf(challenge);
  expect([new Set(answers).size, answers.every((answer) => answer.length === 5)]).toEqual([
    10,
    true,
  ]);
});

test("a list gives what the game can play, in order, and tells of the rest", async () => {
  const challenge = await fromList(
    "word,clue\ngato,Cat\nsol,Sun\nmañana,Morning\n",
    { game: "lingo" },
    "?language=es",
  );
  expect(challenge).toMatchObject({
    puzzleCount: 2,
    options: { language: "es" },
    skippedCount: 1,
    skipped: [{ answer: "SOL" }],
  });
  expect(await answersOf(challenge)).toEqual(["GATO", "MAÑANA"]);
  await giveUp(owner, challenge);
  expect(await begin(owner, challenge)).toMatchObject({
    options: { length: 6 },
    state: { clue: "Morning", pattern: "M_____" },
  });
});

test("count draws different entries, which the options narrow", async () => {
  const file = "word,category\ncat,Pets\ndog,Pets\nhen,Pets\nfish,Pets\noak,Trees\n";
  const options = { category: "pets", length: 3, maxWrongGuesses: 2 };
  const challenge = await fromList(file, { count: 3, options });
  expect((await answersOf(challenge)).sort()).toEqual(["CAT", "DOG", "HEN"]);
  expect((await begin(owner, challenge)).state).toMatchObject({ guessesLeft: 2, category: "Pets" });
  await expect(fromList(file, { count: 4, options })).rejects.toThrow(/no-matching-word/);
});

test("a longer list gives its first 1,000, and says so", async () => {
  const challenge = await fromList(madeUpWords(1200).join("\n"));
  expect(challenge).toMatchObject({ puzzleCount: 1000, skippedCount: 200 });
  expect(challenge.skipped).toHaveLength(100);
  expect(await answersOf(challenge)).toEqual(madeUpWords(1000));
});

test("1,000 puzzles with long clues fit in one request", async () => {
  const puzzles = madeUpWords(1000).map((answer) => ({
    answer,
    category: "Made up",
    clue: "é".repeat(200),
  }));
  expect((await setChallenge(group, undefined, { puzzles })).puzzleCount).toBe(1000);
});

test("another player's list can't be read through a challenge", async () => {
  const { id } = await upload(await api.newPlayer(), "comet\norbit\n");
  expect(outcome(await owner.post(path, { name: "A", game: "hangman", wordListId: id }))).toBe(
    "403 forbidden",
  );
});

test("a puzzle that the game can't play is named", async () => {
  const reply = await owner.post(path, {
    name: "A",
    game: "lingo",
    puzzles: [{ answer: "comet" }, { answer: "sun" }],
  });
  expect(outcome(reply)).toBe("422 unplayable-answer");
  expect(reply.body.detail).toMatch(/^Puzzle 2, "sun": Lingo can't/);
  expect((await owner.get(path)).body.items).toEqual([]);
});

const ONE = [{ answer: "comet" }];
test.each([
  [{ game: "tic-tac-toe" }, "game"],
  [{ puzzles: [] }, "puzzles"],
  [{ puzzles: ONE, count: 1 }, "count"],
  [{ shuffle: true, pace: "daily" }, "shuffle"],
  [{ options: { seed: 1 } }, "options/seed"],
  [{ options: { evil: true } }, "options/evil"],
  [{ options: { hardMode: true } }, "options/hardMode"],
  [{ options: { language: "zz" } }, "options/language"],
  [{ game: "wheel-of-fortune", options: { wheel: [0] } }, "options/wheel"],
  [{ puzzles: ONE, options: { difficulty: "easy" } }, "options/difficulty"],
  [{ opensAt: "2040-01-02T00:00:00Z", closesAt: "2040-01-02T00:30:00+01:00" }, "closesAt"],
  [{ closesAt: "2020-01-01T00:00:00Z" }, "closesAt"],
  [{ closesAt: "Friday" }, "closesAt"],
  [{ pace: "daily", opensAt: "1999-01-01T00:00:00Z" }, "opensAt"],
])("%j is refused by its field, and stores nothing", async (fields, field) => {
  expect(badFields(await owner.post(path, { name: "A", game: "hangman", ...fields }))).toEqual([
    `/body/${field}`,
  ]);
  expect((await owner.get(path)).body.items).toEqual([]);
});

test("a retry sets one challenge, and a retried next opens one puzzle", async () => {
  const key = { "Idempotency-Key": "k" };
  const made = await times(3, () =>
    owner.post(path, { name: "A", game: "hangman", pace: "host" }, key),
  );
  expect((await owner.get(path)).body.items).toHaveLength(1);
  const calls = await times(3, () => owner.post(`/challenges/${made[2].body.id}/next`, {}, key));
  expect(calls.map(({ body }) => body.currentPuzzle)).toEqual([1, 1, 1]);
});

test("a puzzle and the opening time can change until someone has them", async () => {
  const challenge = await setChallenge(group, ["comet", "orbit"]);
  const put = (puzzle, answer) => owner.put(`${challenge.path}/puzzles/${puzzle}`, { answer });
  const move = () => owner.patch(challenge.path, { opensAt: "2020-01-01T01:00:00+01:00" });
  expect((await move()).body).toMatchObject({ opensAt: "2020-01-01T00:00:00.000Z", version: 2 });
  await begin(owner, challenge);
  const replies = [
    await put(1, "star"),
    await put(2, "moon"),
    await put(3, "sun"),
    await put(2, "?"),
    await move(),
    await owner.patch(challenge.path, { opensAt: null }),
  ];
  expect(replies.map(outcome)).toEqual([
    "409 puzzle-begun",
    "200",
    "404 not-found",
    "422 unplayable-answer",
    "200",
    "409 puzzle-begun",
  ]);
  expect(await answersOf(challenge)).toEqual(["COMET", "MOON"]);
});

test("a deleted challenge is gone at once and then erased, and its game can be finished", async () => {
  const challenge = await setChallenge(group, ["comet", "orbit"]);
  await giveUp(owner, challenge);
  const game = await begin(owner, challenge);
  await owner.delete(challenge.path);
  expect(outcome(await owner.post(`${challenge.path}/play`))).toBe("404 not-found");
  await finishErasing(api);
  expect((await win(owner, game, ["comet", "orbit"])).status).toBe("finished");
  for (const rows of ["challenges WHERE id", "standings WHERE subject"]) {
    expect(await api.parlor.db.read(`SELECT 1 FROM ${rows} = ?`, [challenge.id])).toEqual([]);
  }
});

test("a group has at most 1,000", async () => {
  const { id } = await setChallenge(group, ["comet"]);
  const sql = `INSERT INTO challenges (id, group_id, version, opens_at, definition)
               SELECT ?, group_id, version, opens_at, definition FROM challenges WHERE id = ?`;
  await api.parlor.db.commit(
    Array.from({ length: 998 }, (_, n) => ({ sql, params: [`${id} ${n}`, id] })),
  );
  const replies = await times(2, () => owner.post(path, { name: "A", game: "hangman" }));
  expect(replies.map(outcome).sort()).toEqual(["201", "422 limit-reached"]);
});
