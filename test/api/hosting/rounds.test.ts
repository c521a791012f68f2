import { setImmediate as nextTurn } from "node:timers/promises";
import { createRounds, TASKS_A_ROUND } from "../../../src/http/rounds";

test("what arrives in one turn starts together and in order, and a burst takes several rounds", async () => {
  const inNextRound = createRounds();
  const arrived = Array.from({ length: 2 * TASKS_A_ROUND + 1 }, (_, index) => index);
  const started = [];
  for (const index of arrived) inNextRound(() => started.push(index));

  for (const count of [0, TASKS_A_ROUND, 2 * TASKS_A_ROUND, arrived.length]) {
    expect(started).toEqual(arrived.slice(0, count));
    await nextTurn();
  }
  inNextRound(() => started.push("later"));
  await nextTurn();
  expect(started.at(-1)).toBe("later");
});
