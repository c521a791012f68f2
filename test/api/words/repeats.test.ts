import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { dateOfDay, DAY_MS } from "../../../src/domain/calendar";
import { scratchFolder } from "../../support/database";
import { startParlor } from "../../support/parlor";
import { drawnAnswer, pathOf, play, times, upload, WORD_GAMES } from "../../support/playing";

const TEN = "BAKE CAKE FAKE HAKE JAKE LAKE MAKE RAKE SAKE TAKE".split(" ");
const sorted = (answers) => answers.toSorted();

describe("a series", () => {
  let api, wordListId;
  beforeAll(async () => {
    api = await startParlor();
    wordListId = (await upload(await api.newPlayer(), TEN.join("\n"))).id;
  });

  async function series(name, options, length, end = (game) => play(api, game, "quit")) {
    const games = [await end(await api.start(name, options))];
    while (games.length < length) games.push(await end(await play(api, games.at(-1), "rematch")));
    return games;
  }
  const answersOf = (games) => games.map(({ state }) => state.answer);

  test.each(WORD_GAMES)("of %s goes through a list, and then through it again", async (name) => {
    const options = { wordListId, ...(name === "lingo" && { length: 4 }) };
    const answers = answersOf(await series(name, options, 20));
    expect([sorted(answers.slice(0, 10)), sorted(answers.slice(10))]).toEqual([TEN, TEN]);
    expect(answers[10]).not.toBe(answers[9]);
  });

  test("goes through a built-in category", async () => {
    const options = { language: "es", category: "Animales" };
    expect(new Set(answersOf(await series("hangman", options, 16))).size).toBe(16);
  });

  test("of evil games counts the answer that each ended with", async () => {
    async function dodge(game) {
      for (const letter of "BCFHJLMRSTAKE") {
        if (game.status === "active") game = await play(api, game, "guess", { letter });
      }
      return game;
    }
    const games = await series(
      "hangman",
      { wordListId, evil: true, maxWrongGuesses: 3 },
      10,
      dodge,
    );
    expect(sorted(answersOf(games))).toEqual(TEN);
  });

  test("of several rounds counts each that was played, and repeats none within a game", async () => {
    const played = [];
    async function solveAll(game) {
      const answers = [];
      while (game.status === "active") {
        for (const answer of TEN) {
          game = await play(api, game, "solve", { answer });
          if (game.events.some(({ correct }) => correct)) answers.push(answer);
          if (game.status !== "active") break;
        }
      }
      expect(new Set(answers).size).toBe(3);
      played.push(...answers);
      return game;
    }
    await series("wheel-of-fortune", { wordListId, rounds: 3, opponents: ["local"] }, 7, solveAll);
    expect([sorted(played.slice(0, 10)), sorted(played.slice(10, 20))]).toEqual([TEN, TEN]);
  });

  test("does not count the rounds that a game never reached", async () => {
    const games = await series("wheel-of-fortune", { wordListId, rounds: 3 }, 10);
    expect(sorted(answersOf(games))).toEqual(TEN);
  });

  test("shows nothing of the games before", async () => {
    const games = await series("hangman", { wordListId }, 3);
    const { text } = await api.get(pathOf(await play(api, games[2], "rematch")));
    expect(text).not.toMatch(/"used"|"[A-Z]AKE"/);
  });

  test("of one word has it again", async () => {
    const { id } = await upload(await api.newPlayer(), "comet\n");
    expect(answersOf(await series("hangman", { wordListId: id }, 3))).toEqual(
      Array(3).fill("COMET"),
    );
  });
});

describe("the daily puzzle", () => {
  const today = Date.UTC(2030, 2, 10) / DAY_MS;
  const now = () => today * DAY_MS;
  const answerOn = (api, name, daysAgo) =>
    drawnAnswer(api, name, { daily: dateOfDay(today - daysAgo) });

  function hosting(words) {
    const path = join(scratchFolder(), "words.txt");
    writeFileSync(path, words.join("\n"));
    return { now, env: { PARLOR_WORDS_FILE: path } };
  }

  // Left to chance, 120 of Lingo's thousand words would all differ once in a thousand times.
  test("is new on each date, in whatever order they are asked for", async () => {
    const api = await startParlor({ now });
    const answers = [];
    for (let n = 0; n < 120; n++) answers.push(await answerOn(api, "lingo", (n * 101) % 365));
    expect(new Set(answers).size).toBe(120);
  });

  test("is new on each date when two processes draw at once from just enough words", async () => {
    const one = await startParlor(hosting(TEN));
    const other = await startParlor({ ...hosting(TEN), database: one.database });
    for (const name of ["hangman", "wheel-of-fortune"]) {
      const answers = await times(10, (n) => answerOn(n % 2 ? one : other, name, n));
      expect(sorted(answers)).toEqual(TEN);
    }
  });

  test("from too few words comes back as late as it can", async () => {
    const api = await startParlor(hosting(TEN.slice(0, 4)));
    const answers = [];
    for (let n = 11; n >= 0; n--) answers.push(await answerOn(api, "hangman", n));
    expect(new Set(answers).size).toBe(4);
    expect(answers.slice(4)).toEqual(answers.slice(0, 8));
  });
});
