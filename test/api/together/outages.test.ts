import Database from "better-sqlite3";
import pg from "pg";
import { GRACE_MS } from "../../../src/services/games/deadlines";
import { POSTGRES_URL } from "../../support/database";
import { startParlor } from "../../support/parlor";
import { outcome } from "../../support/playing";
import { clockAt, read, ticTacToe } from "../../support/tables";
import { until } from "../../support/waiting";

const CENTRE = { row: 2, column: 2 };

/** Keeps every game from being written, and gives the function that ends this. */
async function lock(database) {
  if (!POSTGRES_URL) {
    const holder = new Database(database).exec("BEGIN IMMEDIATE");
    return () => holder.close();
  }
  const holder = new pg.Client(database);
  await holder.connect();
  await holder.query("BEGIN; SELECT id FROM games FOR UPDATE");
  return () => holder.end();
}

test("a deadline that passes during an outage gives a short grace, and then fires", async () => {
  const clock = clockAt("2030-01-01T12:00:00Z");
  const api = await startParlor({ now: clock.now });
  const eager = await ticTacToe(api, { turnSeconds: 5 });
  const idle = await ticTacToe(api, { turnSeconds: 5 });
  const move = () =>
    eager.players[0].post(`${eager.game.path}/move`, CENTRE, {
      "If-Match": `"${eager.game.version}"`,
    });

  const unlock = await lock(api.database);
  clock.time += 1000;
  expect(outcome(await move())).toBe("503 unavailable");
  clock.time += 5500;
  await unlock();

  expect(outcome(await move())).toBe("200");
  const postponed = new Date(clock.time + GRACE_MS).toISOString();
  await until(async () => (await read(api, idle.game)).deadline === postponed);
  clock.time += GRACE_MS;
  const ended = await until(async () => {
    const game = await read(api, idle.game);
    return game.status === "finished" && game;
  });
  expect(ended.events[0]).toMatchObject({ type: "quit", reason: "timeout" });
});
