import { itemsOf } from "../support/challenges";
import { clientOf, startParlor } from "../support/parlor";
import { clockAt } from "../support/tables";
import { everyItem } from "../support/term";
import { CASES, toldBy, WAYS } from "./support/fixtures";

// Results that were stored before there were gradebooks and word records.

describe.each(CASES.filter(([release]) => release === "1958a85"))("%s, %s", (release, way) => {
  const { madeAt, school } = toldBy(release);
  const { now } = clockAt(new Date(madeAt).toISOString());
  let teacher, path;
  beforeAll(async () => {
    const database = await WAYS[way](release);
    // Both upgrade the rows, and each game must still count once.
    const [api] = await Promise.all([1, 2].map(() => startParlor({ database, now })));
    teacher = clientOf(api.url, school.teacher.token);
    path = `/groups/${(await teacher.get(school.challenges.wheel)).body.groupId}`;
  });

  test("each mark is what the member's games add up to", async () => {
    const { challenges, items } = (await teacher.get(`${path}/gradebook?limit=100`)).body;
    for (const { id } of challenges) {
      const { items: results, to } = (await teacher.get(`/challenges/${id}/results?limit=100`))
        .body;
      for (const { playerId, played, won, points, games } of results) {
        const fair = games.filter((one) => one.result === "won" && !one.late && one.hints === 0);
        const late = games.filter((one) => one.result && one.late).length;
        const percent = Math.round((100 * fair.length) / Math.max(1, to));
        const { marks } = items.find((row) => row.playerId === playerId);
        const pending = expect.any(Boolean);
        expect(marks).toContainEqual({
          challengeId: id,
          played,
          won,
          points,
          late,
          percent,
          pending,
        });
      }
    }
    const marks = items.flatMap((row) => row.marks);
    expect(marks.some(({ late }) => late > 0) && marks.some(({ percent }) => percent > 0)).toBe(
      true,
    );
  });

  test("each member's words are those of their finished games, and the group counts them", async () => {
    const games = (await everyItem(teacher, `${path}/games?status=finished`))
      .filter(({ challenge }) => challenge)
      .sort((one, other) => one.updatedAt.localeCompare(other.updatedAt));
    const results = [];
    for (const path of Object.values(school.challenges)) {
      results.push(
        ...(await itemsOf(teacher, { path }, "results?limit=100")).flatMap((row) => row.games),
      );
    }
    const statuses = [];
    for (const { playerId } of await everyItem(teacher, `${path}/members`)) {
      const own = games.filter(({ seats }) => seats[0].playerId === playerId);
      const words = await everyItem(teacher, `${path}/words?playerId=${playerId}`);
      expect(words.reduce((sum, { played }) => sum + played, 0)).toBe(own.length);
      for (const { answer, language, status, played, won, lastPlayedAt } of words) {
        const met = own.filter(
          (one) => one.state.answer === answer && one.options.language === language,
        );
        const wins = met.filter(({ seats }) => seats[0].result === "won");
        expect([played, won, lastPlayedAt]).toEqual([
          met.length,
          wins.length,
          met.at(-1).updatedAt,
        ]);
        const last = results.find(({ gameId }) => gameId === met.at(-1).id);
        if (last)
          expect(status !== "weak").toBe(last.result === "won" && !last.hints && last.misses <= 2);
        statuses.push(`${answer} ${status}`);
      }
    }
    const counted = (await everyItem(teacher, `${path}/words`)).flatMap((word) =>
      ["weak", "learning", "known"].flatMap((status) =>
        Array(word[status]).fill(`${word.answer} ${status}`),
      ),
    );
    expect(counted.sort()).toEqual(statuses.sort());
    expect(statuses.join()).toContain("weak");
    expect(statuses.join()).toContain("learning");
  });
});
