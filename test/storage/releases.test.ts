import { pathOf } from "../../scripts/faults/moves";
import { DAY_MS } from "../../src/domain/calendar";
import { purgeSome } from "../../src/services/housekeeping";
import { copyToPostgres } from "../../src/storage/copy";
import { newDatabase, POSTGRES_URL } from "../support/database";
import { startParlor } from "../support/parlor";
import { eventually } from "../support/waiting";
import { expectToPlayOn, fileOf, playersOf, RELEASES, toldBy } from "./support/fixtures";

/** On PostgreSQL the fixture comes in by `parlor copy`, so this tests that too. */
async function serve(release, time) {
  let database = await fileOf(release);
  if (POSTGRES_URL) {
    const url = await newDatabase();
    await copyToPostgres(database, url);
    database = url;
  }
  return startParlor({ database, now: () => time });
}

describe.each(RELEASES)("the database of release %s", (release) => {
  const told = toldBy(release);
  const { games } = told;

  describe("a minute later", () => {
    let api, maker, guest;
    beforeAll(async () => {
      api = await serve(release, told.madeAt + 60_000);
      ({ maker, guest } = playersOf(api, told));
    });

    test("has its players, scores, lists and histories", async () => {
      expect((await guest.get("/me")).body.name).toBe(told.guest.name);
      for (const [path, reply] of Object.entries(told.replies)) {
        expect((await maker.get(path)).body).toMatchObject(reply);
      }
    });

    test("answers a retried spin as it did", async () => {
      const { version, events, ...game } = games["a spin owed"];
      const reply = await maker.post(`${pathOf(game)}/spin`, {}, { "Idempotency-Key": told.key });
      expect(reply.body).toMatchObject({ version, events });
    });

    test("knows who has begun the daily puzzle", async () => {
      const reply = await maker.post("/games/hangman", { daily: games.daily.options.daily });
      expect([reply.status, reply.body.id]).toEqual([200, games.daily.id]);
    });

    test("gives another player the same daily puzzle", async () => {
      const api = await serve(release, told.madeAt);
      const { maker, guest } = playersOf(api, told);
      const fresh = await guest.start("hangman", { daily: games.daily.options.daily });
      const { answer } = (await guest.post(`${fresh.path}/quit`)).body.state;
      const reply = await maker.post(`${pathOf(games.daily)}/solve`, { answer });
      expect(reply.body.seats[0].result).toBe("won");
    });

    test.each(Object.keys(games))("plays on: %s", (name) => expectToPlayOn(api, told, name));
  });

  test("years later, has enforced its deadline and still has what a running game needs", async () => {
    const api = await serve(release, told.madeAt + 1000 * DAY_MS);
    while (await purgeSome(api.parlor, null));
    await eventually(async () => {
      const { body } = await api.get(pathOf(games.timed));
      expect(body.events[0]).toMatchObject({ type: "quit", reason: "timeout" });
    });
    for (const name of ["daily", "evil, from a deleted list", "waiting for a guest", "tokenless"]) {
      await expectToPlayOn(api, told, name);
    }
  });
});
