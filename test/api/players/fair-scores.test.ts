import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../support/database";
import { startParlor } from "../../support/parlor";
import { guessEach, play } from "../../support/playing";

let api, ada;
beforeAll(async () => {
  const file = join(scratchFolder(), "words.txt");
  writeFileSync(file, "guava\n");
  api = await startParlor({ env: { PARLOR_WORDS_FILE: file } });
});
beforeEach(async () => {
  ada = await api.newPlayer();
});

const solve = (game) => play(ada, game, "solve", { answer: "guava" });
const win = async (options?) => solve(await ada.start("hangman", options));
const score = async () => (await api.get(`/players/${ada.id}/scoreboard`)).body.games.hangman;
const streak = async () => (await score()).currentStreak;
const standing = async () =>
  (await api.get("/leaderboards/hangman?period=day")).body.items.find(
    ({ playerId }) => playerId === ada.id,
  );

describe("a hint in a game that began ranked", () => {
  test("ends the streak at once, and a win then earns nothing", async () => {
    await win();
    const hinted = await play(ada, await ada.start("hangman"), "hint");
    expect(await streak()).toBe(0);
    await solve(hinted);
    expect(await score()).toMatchObject({ won: 2, points: 9, currentStreak: 0, bestStreak: 1 });
    expect(await standing()).toMatchObject({ played: 1, won: 1, points: 9 });
  });

  test("does not erase the loss", async () => {
    const game = await guessEach(ada, await ada.start("hangman"), "bcdefhi");
    await guessEach(ada, await play(ada, game, "hint"), "j");
    expect(await standing()).toMatchObject({ played: 1, lost: 1, points: 0 });
  });
});

test("a hint in an unranked game leaves the streak and the leaderboard alone", async () => {
  await win();
  await play(ada, await play(ada, await ada.start("hangman", { length: 5 }), "hint"), "quit");
  expect([await streak(), (await standing()).played]).toEqual([1, 1]);
});

describe("a ranked game that is walked away from", () => {
  test("ends the streak when a later one ends, once, and stays playable", async () => {
    await win();
    await win();
    const left = await ada.start("hangman");
    expect(await streak()).toBe(2);
    const streaks = [];
    for (const next of [win, win, () => solve(left)]) {
      await next();
      streaks.push(await streak());
    }
    expect(streaks).toEqual([1, 2, 3]);
  });

  test("gives the best streak that losing would", async () => {
    for (let round = 0; round < 3; round++) {
      await win();
      await win();
      await guessEach(ada, await ada.start("hangman"), "bcdefhi");
    }
    expect((await score()).bestStreak).toBe(2);
  });

  test("is not an unranked one, one of another kind, or one begun later", async () => {
    await win();
    await ada.start("hangman", { length: 5 });
    await ada.start("lingo");
    const [earlier, later] = [await ada.start("hangman"), await ada.start("hangman")];
    await win({ length: 5 });
    await solve(earlier);
    await solve(later);
    expect(await streak()).toBe(3);
  });
});
