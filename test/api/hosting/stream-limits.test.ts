import {
  createOpenStreams,
  STREAMS_A_CROWD,
  STREAMS_A_PLAYER,
  STREAMS_AN_ADDRESS,
  STREAMS_IN_ALL,
} from "../../../src/http/limits/open-streams";
import { newGroup } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { play, times } from "../../support/playing";
import { listen, untilOpenStreams, WITH_METRICS } from "../../support/streams";
import { begin, dial, exchange, expectRefusal } from "../../support/wire";
import { until } from "../../support/waiting";

const AS_SHIPPED = { env: { ...WITH_METRICS, PARLOR_RATE_LIMIT: "" } };
const bearer = ({ token }) => ({ Authorization: `Bearer ${token}` });

function passMinutes(minutes) {
  const later = Date.now() + minutes * 60_000;
  jest.spyOn(Date, "now").mockReturnValue(later);
}

afterEach(() => jest.restoreAllMocks());

test("a stream that needs no token takes one, and counts against its player", async () => {
  const api = await startParlor(AS_SHIPPED);
  const { owner, path } = await newGroup(api);
  const race = { name: "Race", game: "hangman", count: 1, pace: "host" };
  const { id } = await owner.created(`${path}/challenges`, race);
  const paths = [`/challenges/${id}/events`, `${(await api.start("hangman")).path}/events`];

  const streams = await times(STREAMS_A_PLAYER, (n) =>
    begin(api.url, "GET", paths[n % 2], bearer(owner)),
  );
  expect(streams.every(({ statusCode }) => statusCode === 200)).toBe(true);
  const other = await api.newPlayer();
  for (const tried of paths) {
    expectRefusal(await owner.get(tried), 429, "rate-limited", "A player may follow 200");
    expect((await exchange(api.url, "GET", tried)).status).toBe(200);
    expect((await exchange(api.url, "GET", tried, bearer(other))).status).toBe(200);
  }
});

test("the players at an address hold 3,000 streams between them", () => {
  const streams = createOpenStreams(true);
  for (let n = 0; n < STREAMS_A_CROWD; n++) streams.admit("school", `pupil ${n}`);
  expect(streams.count()).toBe(3000);
  expect(streams.admit("school", "Ada")).toMatchObject({ refused: "rate-limited" });
  expect(streams.admit("home", "Ada")).toEqual(expect.any(Function));
});

test("a client that has gone silent loses its place and its socket within five minutes", async () => {
  const api = await startParlor(AS_SHIPPED);
  const game = await api.start("hangman");
  const events = `${game.path}/events`;
  // It neither reads nor closes, which is all that a server sees of a shut lid.
  const silent = await dial(api.url);
  silent.socket.write(`GET ${events} HTTP/1.1\r\nHost: parlor\r\n\r\n`);
  await until(() => silent.received().includes("data:"));
  silent.socket.pause();
  const others = await times(STREAMS_AN_ADDRESS - 1, () => listen(api, game));

  passMinutes(3);
  expectRefusal(await api.get(events), 429, "rate-limited", "200 games at once");
  passMinutes(1.5);
  const newcomer = await listen(api, game);
  silent.socket.resume();
  await silent.closed;
  await untilOpenStreams(api, STREAMS_AN_ADDRESS);

  const { version } = await play(api, game, "quit");
  for (const stream of [newcomer, ...others]) await stream.through(version);
});

test.each([
  ["an address", STREAMS_AN_ADDRESS, () => ["school", undefined]],
  ["a player", STREAMS_A_PLAYER, (n) => [`address ${n}`, "Ada"]],
  ["a school", STREAMS_A_CROWD, (n) => ["school", `pupil ${n}`]],
  ["the server", STREAMS_IN_ALL, (n) => [`address ${n}`, undefined]],
])("the old streams of %s give way, oldest first, only when it is full", (_, size, whoIs) => {
  const streams = createOpenStreams(true);
  const cutOff = [];
  const admit = (n) => streams.admit(...whoIs(n), () => cutOff.push(n));
  const leaves = Array.from({ length: size - 1 }, (_, n) => admit(n));
  passMinutes(60);
  admit(size - 1);
  expect(cutOff).toEqual([]);

  for (let n = 0; n < size - 1; n++) admit(size + n);
  expect(cutOff).toEqual([...leaves.keys()]);
  // Each of them goes on to leave, which must not free its place a second time.
  for (const leave of leaves) leave();
  expect(admit(2 * size)).toHaveProperty("refused");
  expect(streams.count()).toBe(size);
});
