import { once } from "node:events";
import { connect } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createCohorts, TASKS_A_COHORT } from "../../../src/http/cohorts";
import { onSqlite } from "../../storage/support/drivers";
import { startParlor } from "../../support/parlor";
import { until } from "../../support/waiting";

test("the first of a turn starts at once, and the others together and in order", async () => {
  const inCohort = createCohorts();
  for (const arrived of ["abc", "d", "ef"]) {
    let started = "";
    for (const task of arrived) inCohort(() => (started += task));
    expect(started).toBe(arrived[0]);
    await nextTurn();
    expect(started).toBe(arrived);
  }
});

test("however many come in one turn, fewer than a cohort wait", async () => {
  const inCohort = createCohorts();
  const started = [];
  for (let arrived = 0; arrived < 1000; arrived++) {
    inCohort(() => started.push(arrived));
    expect(arrived + 1 - started.length).toBeLessThan(TASKS_A_COHORT);
  }
  await nextTurn();
  expect(started).toEqual([...Array(1000).keys()]);
});

onSqlite("SQLite", () => {
  test("a lone client that stops sending after its request, as netcat does, hears of its write", async () => {
    const { port } = new URL((await startParlor()).url);
    async function ask() {
      const socket = connect({ host: "127.0.0.1", port: Number(port) }).setEncoding("latin1");
      let reply = "";
      socket.on("data", (chunk) => (reply += chunk));
      await once(socket.end("POST /games/tic-tac-toe HTTP/1.1\r\nHost: here\r\n\r\n"), "close");
      return reply;
    }
    // It is not alone while the purges that follow a start are writing.
    expect(await until(ask)).toMatch(/^HTTP\/1.1 201/);
  });
});
