import { wordsIn } from "../../../src/words/built-in";
import { startParlor } from "../../support/parlor";
import { badFields, drawnAnswer, outcome, play, times, WORD_GAMES } from "../../support/playing";

const TODAY = { daily: "2030-03-10" };

let api, clock;
const now = () => Date.parse(clock);
beforeAll(async () => {
  clock = "2030-03-10T12:00Z";
  api = await startParlor({ now });
});
beforeEach(() => {
  clock = "2030-03-10T12:00Z";
});

test.each(WORD_GAMES)(
  "in %s everyone gets the same puzzle, even the first few at once",
  async (name) => {
    const answers = await times(8, async (n) =>
      drawnAnswer(n % 2 ? api : await api.newPlayer(), name, TODAY),
    );
    expect(new Set(answers).size).toBe(1);
  },
);

test.each(WORD_GAMES)("in %s each language has its own, which its regions share", async (name) => {
  const answerIn = (language) => drawnAnswer(api, name, { ...TODAY, language });
  const [en, es, fr, de] = await Promise.all(["en", "es", "fr", "de"].map(answerIn));
  expect([await answerIn(undefined), await answerIn("es-MX")]).toEqual([en, es]);
  for (const [language, answer] of Object.entries({ es, fr, de })) {
    const entries = Object.values(wordsIn(language).stocks).flatMap((stock) => stock());
    expect(entries.map((entry) => entry.answer)).toContain(answer);
  }
});

test.each([
  ["en", ""],
  ["es-MX", " (es)"],
])("the share text of the puzzle in %s is headed by its date and %j", async (language, mark) => {
  const game = await api.start("lingo", { ...TODAY, language });
  await play(api, game, "quit");
  const [heading] = (await api.get(`${game.path}/share`)).text.split("\n");
  expect(heading).toBe(`Parlor Lingo ${TODAY.daily}${mark}`);
});

test("a player has one game a day in each language, if it has words", async () => {
  const ada = await api.newPlayer();
  const ask = (language) => ada.post("/games/hangman", { ...TODAY, language });
  const [english, spanish] = [await ask("en"), await ask("es")];
  expect([english, spanish].map(outcome)).toEqual(["201", "201"]);
  expect((await ask("es-MX")).body.id).toBe(spanish.body.id);
  expect((await ask(undefined)).body.id).toBe(english.body.id);
  expect(outcome(await ask("pl"))).toBe("422 no-matching-word");
});

test("the puzzle is drawn at random, and stored", async () => {
  const week = (server) =>
    times(7, (n) => drawnAnswer(server, "hangman", { daily: `2030-03-0${n + 1}` }));
  const answers = await week(api);
  expect(new Set(answers).size).toBeGreaterThan(1);
  expect(await week(await startParlor({ now, database: api.database }))).toEqual(answers);
  expect(await week(await startParlor({ now }))).not.toEqual(answers);
});

test("a player who asks again gets 200 and the same game, at once or when it is over", async () => {
  const ada = await api.newPlayer();
  const replies = await times(6, () => ada.post("/games/lingo", { daily: "2030-02-01" }));
  expect(replies.map(outcome).sort()).toEqual([...Array(5).fill("200"), "201"]);
  expect((await ada.get("/me/games")).body.items).toEqual([replies[0].body]);
  expect(replies[0].body).toMatchObject({
    preset: false,
    ranked: false,
    options: { daily: "2030-02-01" },
  });

  const ended = await play(ada, replies[0].body, "quit");
  expect(await ada.post("/games/lingo", { daily: "2030-02-01" })).toMatchObject({
    status: 200,
    body: ended,
  });
  expect((await play(ada, ended, "rematch")).options.daily).toBeUndefined();
});

test("a game begun at 23:59 can be finished at 00:01", async () => {
  clock = "2030-03-10T23:59Z";
  const ada = await api.newPlayer();
  const game = await ada.start("hangman", TODAY);
  clock = "2030-03-11T00:01Z";
  expect((await ada.post("/games/hangman", TODAY)).body.id).toBe(game.id);
  const answer = await drawnAnswer(api, "hangman", TODAY);
  expect((await play(ada, game, "solve", { answer })).seats[0].result).toBe("won");
});

test.each([
  ["2030-03-10T09:59:59Z", "2030-03-11", "400 invalid-request"],
  ["2030-03-10T10:00:00Z", "2030-03-11", "201"],
  ["2030-03-10T23:59:59Z", "2030-03-12", "400 invalid-request"],
  ["2030-03-10T12:00:00Z", "2029-03-11", "201"],
  ["2030-03-10T12:00:00Z", "2029-03-10", "400 invalid-request"],
])("at %s the puzzle of %s is %s", async (time, daily, expected) => {
  clock = time;
  expect(outcome(await api.post("/games/hangman", { daily }))).toBe(expected);
});

test.each(["2030-02-30", "2030-3-1", "today", "0000-01-01", "2030-03-10T00:00:00Z", true])(
  "%j is no daily date",
  async (daily) => {
    expect(badFields(await api.post("/games/hangman", { daily }))).toEqual(["/body/daily"]);
  },
);

test("it takes no other option, and each one is named", async () => {
  const reply = await api.post("/games/hangman", { ...TODAY, seed: 1, maxWrongGuesses: 8 });
  expect(badFields(reply)).toEqual(["/body/seed", "/body/maxWrongGuesses"]);
});
