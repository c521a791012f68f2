import { isDeepStrictEqual } from "node:util";
import pg from "pg";
import { findBinaries, startCluster } from "../../scripts/lib/postgres";
import { POSTGRES_URL } from "../support/database";
import { startParlor } from "../support/parlor";
import { listen } from "../support/streams";
import { until } from "../support/waiting";
import { onPostgres, openDriver } from "./support/drivers";
import { expectUnavailable, guess, guessedIn, lettersHeard } from "./support/games";

onPostgres("PostgreSQL", () => {
  test("a row that stays locked gives 503, and the move is not made later", async () => {
    const api = await startParlor();
    const game = await api.start("hangman", { answer: "MELLOW" });
    const holder = new pg.Client(api.database);
    await holder.connect();
    await holder.query("BEGIN; SELECT id FROM games FOR UPDATE");
    expectUnavailable(await guess(api, game, "X").finally(() => holder.end()));
    expect((await guess(api, game, "E")).status).toBe(200);
    expect(await guessedIn(api, game)).toBe("E");
  });

  test("a listener that is cut off comes back, and says that anything may have changed", async () => {
    const db = await openDriver();
    const wakeUp = jest.fn();
    db.onWakeUp(wakeUp);
    const expectToHear = (version) =>
      until(async () => {
        await db.commit([], [{ topic: "game", version }]).catch(() => undefined);
        return wakeUp.mock.calls.some(([heard]) =>
          isDeepStrictEqual(heard, { topic: "game", version }),
        );
      });
    await expectToHear(1);

    wakeUp.mockClear();
    await db.read(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                   WHERE datname = current_database() AND pid <> pg_backend_pid()`);
    await expectToHear(2);
    expect(wakeUp).toHaveBeenCalledWith(null);
  });

  // This needs a server of its own to stop, and so the programs, not only a URL.
  const withOwnCluster = POSTGRES_URL && findBinaries() ? test : test.skip;
  withOwnCluster("after a crash, two processes carry on and their streams catch up", async () => {
    const cluster = await startCluster();
    const one = await startParlor({ database: cluster.url });
    const two = await startParlor({ database: cluster.url });
    const game = await one.start("hangman", { answer: "MELLOW" });
    const stream = await listen(two, game);
    await guess(one, game, "M");
    expect(await lettersHeard(stream, 2)).toBe("M");

    await cluster.crash();
    expectUnavailable(await guess(one, game, "X"));
    expectUnavailable(await two.get(game.path));
    expectUnavailable(await two.get("/health"));

    await cluster.start();
    expect((await guess(one, game, "E")).status).toBe(200);
    expect((await guess(one, game, "L")).status).toBe(200);
    expect(await lettersHeard(stream, 4)).toBe("EL");
    expect(await guessedIn(two, game)).toBe("MEL");
  });
});
