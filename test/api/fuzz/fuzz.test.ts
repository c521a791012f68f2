// A longer run, or another:   PARLOR_FUZZ_REQUESTS=100000 PARLOR_FUZZ_SEED=2 npm test -- api/fuzz
import { randomFor } from "../../../src/services/core/randomness";
import { checkReply } from "../../support/contract";
import { startParlor } from "../../support/parlor";
import { exchange } from "../../support/wire";
import { diceOf } from "./dice";
import { OPERATIONS, requestFor } from "./requests";
import { stage } from "./staged";
import { createWorld } from "./world";

const REQUESTS = Number(process.env.PARLOR_FUZZ_REQUESTS ?? 3000);
const SEED = process.env.PARLOR_FUZZ_SEED ?? "1";

// Every game has the host's calls, but a turn of Tic-tac-toe can't pass.
const NEVER_IN_ORDER = "skipTicTacToe";

// The server's own draws follow the seed too, so that a failure comes back when it is run again.
jest.mock("../../../src/services/core/randomness", () => {
  const { randomFor } = jest.requireActual("../../../src/services/core/randomness");
  const secureRandom = randomFor(process.env.PARLOR_FUZZ_SEED ?? "1", "server");
  return {
    secureRandom,
    randomFor: (seed, stage) => (seed === null ? secureRandom : randomFor(seed, stage)),
  };
});

// Moves come more often than what ends a game or a player, so that games get somewhere.
function weightOf({ method, path }) {
  if (method !== "post" || path.endsWith("/quit")) return 1;
  return path === "/word-lists" ? 12 : 4;
}
const WEIGHTED = OPERATIONS.flatMap((operation) => Array(weightOf(operation)).fill(operation));

function faultIn({ method, target }, reply) {
  if (reply.status >= 500) return `status ${reply.status}`;
  try {
    checkReply(method, target, reply);
  } catch (error) {
    return error.message;
  }
}

test(
  "no request gets a 5xx or a reply outside the document, and every operation is reached",
  async () => {
    let time = Date.parse("2030-06-01T12:00:00Z");
    const env = { LOG_LEVEL: "error", PARLOR_TRUST_PROXY: "1" };
    const api = await startParlor({ env, now: () => time });
    const dice = diceOf(randomFor(SEED, "client"));
    const world = createWorld(dice);
    const staged = await stage(api);
    const unreached = new Set(
      OPERATIONS.filter(({ operationId }) => operationId !== NEVER_IN_ORDER),
    );
    const faults = [];

    // Past its length, the run goes on for a while if an operation has yet to succeed.
    const isOver = (sent) => sent >= REQUESTS + (unreached.size > 0 ? 10_000 : 0);
    for (let sent = 0; !isOver(sent) && faults.length < 5; sent++, time += 50) {
      const operation = dice.pick(sent >= REQUESTS && dice.percent(30) ? [...unreached] : WEIGHTED);
      const cast = (dice.percent(50) && staged[operation.operationId]) || world.castFor(operation);
      const request = requestFor(dice, operation, cast);
      const { method, target, headers, bytes } = request;
      const reply = await exchange(api.url, method, target, headers, bytes);

      const fault = faultIn(request, reply);
      if (fault)
        faults.push({
          fault,
          sent,
          method,
          target,
          headers,
          body: bytes?.toString().slice(0, 1000),
        });
      if (reply.status >= 300 || method !== operation.method.toUpperCase()) continue;
      unreached.delete(operation);
      const isJson = reply.headers["content-type"]?.startsWith("application/json");
      world.learn(operation, request, isJson ? JSON.parse(reply.text) : undefined);
    }

    expect({ faults, errors: api.logLines }).toEqual({ faults: [], errors: [] });
    expect([...unreached].map(({ operationId }) => operationId)).toEqual([]);
  },
  120_000 + REQUESTS * 50,
);
