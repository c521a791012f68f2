import assert from "node:assert/strict";
import { test } from "node:test";
import { runnerImport } from "vite";

const { isCalledOff } = (await runnerImport("./src/game-screen/called-off.ts")).module;
const seat = (result, left = null) => ({ kind: "human", result, left });
const finished = (...seats) => ({ status: "finished", seats });

test("a game is called off even if someone had quit it earlier", () => {
  assert(isCalledOff(finished(seat("lost", "asked"), seat(null), seat(null))));
});

test("giving up alone, or winning as a stranger times out, is not calling off", () => {
  assert(!isCalledOff(finished(seat("lost", "asked"))));
  assert(!isCalledOff(finished(seat("won"), seat(null, "timeout"))));
});
