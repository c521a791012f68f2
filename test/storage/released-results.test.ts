import { itemsOf } from "../support/challenges";
import { clientOf, startParlor } from "../support/parlor";
import { clockAt, read, resultsOf } from "../support/tables";
import { until } from "../support/waiting";
import { CASES, toldBy, WAYS } from "./support/fixtures";

// Results that were stored before the rules for late wins, wheel points and absent strangers.

describe.each(CASES.filter(([release]) => release === "1958a85"))("%s, %s", (release, way) => {
  const { madeAt, school } = toldBy(release);
  const { teacher: told, challenges, running } = school;
  const clock = clockAt(new Date(madeAt).toISOString());
  let api, teacher;
  beforeAll(async () => {
    api = await startParlor({ database: await WAYS[way](release), now: clock.now });
    teacher = clientOf(api.url, told.token);
  });

  const listed = (path, what) => itemsOf(teacher, { path }, what);

  /** Every total of a race or of homework done in time, against the games that it is made of. */
  async function expectToAddUp(path) {
    const rows = await listed(path, "results");
    const winsIn = (games) => games.filter(({ result, late }) => result === "won" && !late);
    const totalsOf = (games) => ({
      played: games.filter(({ result }) => result !== null).length,
      won: winsIn(games).length,
      points: games.reduce((sum, { points }) => sum + points, 0),
    });
    const gamesOf = (playerId) => rows.find((row) => row.playerId === playerId).games;
    for (const row of [...rows, ...(await listed(path, "standings"))]) {
      expect(row).toMatchObject(totalsOf(gamesOf(row.playerId)));
    }
    for (const { puzzle, played, won, wonByMisses } of await listed(path, "puzzles")) {
      const ofPuzzle = (games) => games.filter((game) => game.puzzle === puzzle);
      const all = ofPuzzle(rows.flatMap(({ games }) => games));
      expect(totalsOf(all)).toMatchObject({ played, won });
      expect(wonByMisses.flatMap((wins, misses) => Array(wins).fill(misses))).toEqual(
        winsIn(all)
          .map(({ misses }) => misses)
          .sort((one, other) => one - other),
      );
      for (const row of await listed(path, `standings?puzzle=${puzzle}`)) {
        expect(row).toMatchObject(totalsOf(ofPuzzle(gamesOf(row.playerId))));
      }
    }
    return rows;
  }

  test("a win after the host moved on leaves the totals once, also if its member starts again", async () => {
    const rows = await expectToAddUp(challenges.pastRace);
    const { playerId } = rows.find(({ games }) =>
      games.some(({ result, late }) => result === "won" && late),
    );
    expect((await teacher.delete(`${challenges.pastRace}/results/${playerId}`)).status).toBe(204);
    await expectToAddUp(challenges.pastRace);
  });

  test("a wheel puzzle that was solved with no money has its point", async () => {
    const games = (await expectToAddUp(challenges.wheel)).flatMap((row) => row.games);
    const wins = games.filter(({ result }) => result === "won");
    expect(Math.min(...wins.map(({ points }) => points))).toBe(1);
  });

  test("a stranger who had not moved gets no result by running out of time", async () => {
    const game = Object.values(running).find(({ rated, groupId }) => rated && !groupId);
    clock.time = Date.parse(game.deadline);
    await until(async () => (await read(api, game)).status === "finished");
    expect(resultsOf(await read(api, game))).toEqual([null, null]);
  });
});
