import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { connect } from "node:net";
import { STREAMS_AN_ADDRESS } from "../../../src/http/limits/open-streams";
import { DatabaseUnavailable } from "../../../src/storage/driver";
import { findLatestChange, readGameVersions } from "../../../src/storage/games/read";
import { startParlor } from "../../support/parlor";
import { outcome, play } from "../../support/playing";
import { sentBy } from "../../support/queries";
import { until } from "../../support/waiting";
import { eventsIn, listen, untilOpenStreams, WITH_METRICS } from "../../support/streams";
import { historyOf } from "../../support/tables";

// A short limit among those that proxies put on a silent connection.
const IDLE_TIMEOUT_MS = 30_000;

let api, checksVersions;
beforeAll(async () => {
  checksVersions = await sentBy((spy) => readGameVersions(spy, ["id"]));
  api = await startParlor({ env: { ...WITH_METRICS, PARLOR_RATE_LIMIT: "100000" } });
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

/** Fakes `setInterval` alone, since the server and the database need the other timers. */
function fakeIntervals() {
  const timeouts = ["setTimeout", "clearTimeout", "setImmediate", "clearImmediate"];
  const others = ["nextTick", "queueMicrotask", "Date", "performance", "hrtime"];
  jest.useFakeTimers({ doNotFake: [...timeouts, ...others] });
}

async function expectNothingHeld() {
  await untilOpenStreams(api, 0);
  // Cleared, since a test may have been spying while its stream was open.
  const reads = jest.spyOn(api.parlor.db, "read").mockClear();
  await api.parlor.watchers.catchUp();
  expect(reads.mock.calls.filter(([sql]) => checksVersions(sql))).toEqual([]);
}

test("a stream is never silent for as long as a proxy waits, and its comments stop with it", async () => {
  const game = await api.start("hangman");
  fakeIntervals();
  const stream = await listen(api, game);
  const commentsAfter = async (ms) => {
    jest.advanceTimersByTime(ms);
    await stream.through((await play(api, game, "hint")).version);
    return stream.comments().length;
  };
  expect(await commentsAfter(1000)).toBe(0);
  const first = await commentsAfter(IDLE_TIMEOUT_MS);
  expect(first).toBeGreaterThan(0);
  expect(await commentsAfter(IDLE_TIMEOUT_MS)).toBeGreaterThan(first);

  stream.close();
  await expectNothingHeld();
  expect(jest.getTimerCount()).toBe(0);
});

test.each([
  ["a stream", ["/events"]],
  ["a long poll", ["?after=1&wait=60"]],
  ["several, pipelined on one connection", ["/events", "/events", "?after=1&wait=60"]],
])("a client that leaves %s leaves nothing behind", async (_, endings) => {
  const { path } = await api.start("hangman");
  const { hostname, port } = new URL(api.url);
  const socket = connect(Number(port), hostname).resume();
  socket.write(endings.map((end) => `GET ${path}${end} HTTP/1.1\r\nHost: parlor\r\n\r\n`).join(""));
  await untilOpenStreams(api, endings.length);
  socket.destroy();
  await expectNothingHeld();
});

test("a slow reader is dropped, holds nobody up, and catches up when it comes back", async () => {
  const options = { opponents: Array(5).fill("local"), wheel: Array(48).fill(1_000_000) };
  const game = await api.start("wheel-of-fortune", options);
  const quick = await listen(api, game);

  // A corked socket takes no more, like one whose megabytes of kernel buffers have filled.
  let serverSide;
  const catchSocket = ({ socket }) => (serverSide = socket);
  subscribe("http.server.request.start", catchSocket);
  const slow = await listen(api, game);
  unsubscribe("http.server.request.start", catchSocket);
  const first = await slow.next();
  serverSide.cork();

  let version = 1;
  while (!serverSide.destroyed) {
    expect(serverSide.writableLength).toBeLessThan(300_000);
    ({ version } = await play(api, game, "solve", { answer: "X".repeat(200) }));
  }
  expect(await slow.ending).toBe("cut off");
  const history = await historyOf(api, game);
  expect(eventsIn(await quick.through(version))).toEqual(history);

  const back = await listen(api, game, { headers: { "Last-Event-ID": "1" } });
  expect(eventsIn([first, await back.next()])).toEqual(history);
  for (const stream of [quick, back]) stream.close();
  await expectNothingHeld();
});

test("a stream outlasts a database that is away for a while", async () => {
  const game = await api.start("hangman");
  const stream = await listen(api, game);
  await stream.next();
  const { db } = api.parlor;
  const realRead = db.read;
  const readsGame = await sentBy((spy) => findLatestChange(spy, game.id));
  let failures = 0;
  jest.spyOn(db, "read").mockImplementation((sql, params) => {
    if (!readsGame(sql) || failures++ > 0) return realRead(sql, params);
    return Promise.reject(new DatabaseUnavailable("away"));
  });
  // The periodic catch-up may fall while the spy is on. It comes first, so as not to help the recovery.
  await api.parlor.watchers.catchUp();
  const ended = await play(api, game, "quit");
  await until(() => failures > 0);
  expect(await stream.next()).toEqual(ended);
  stream.close();
  await expectNothingHeld();
});

test("an address has a limited number of streams, and gets a place back by closing one", async () => {
  const game = await api.start("hangman");
  const streams = [];
  while (streams.length < STREAMS_AN_ADDRESS) streams.push(await listen(api, game));
  for (const ending of ["/events", "?after=1"]) {
    expect(outcome(await api.get(game.path + ending))).toBe("429 rate-limited");
  }
  expect((await api.post(`${game.path}/quit`)).status).toBe(200);

  streams.pop().close();
  await untilOpenStreams(api, STREAMS_AN_ADDRESS - 1);
  streams.push(await listen(api, game));
  for (const stream of streams) stream.close();
  await expectNothingHeld();
});

test("a shutdown ends streams cleanly and answers long polls, and a client resumes after it", async () => {
  const before = await startParlor({ env: WITH_METRICS });
  const game = await before.start("hangman");
  const stream = await listen(before, game);
  const first = await stream.next();
  const poll = before.get(`${game.path}?after=1&wait=60`);
  await untilOpenStreams(before, 2);

  await before.stop();
  expect(await stream.ending).toBe("closed");
  expect(await poll).toMatchObject({ status: 200, body: { version: 1, events: [] } });
  expect(before.logLines.join("")).not.toContain('"err"');

  const after = await startParlor({ database: before.database });
  for (const action of ["hint", "quit"]) await play(after, game, action);
  const resumed = await listen(after, game, { headers: { "Last-Event-ID": "1" } });
  expect(eventsIn([first, await resumed.next()])).toEqual(await historyOf(after, game));
});
