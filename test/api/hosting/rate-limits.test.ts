import { SPENDERS_REMEMBERED } from "../../../src/http/limits/allowance";
import { createAllowances } from "../../../src/http/limits/allowances";
import { addressOf } from "../../../src/http/limits/rate-limits";
import { startParlor } from "../../support/parlor";
import { times } from "../../support/playing";
import { until } from "../../support/waiting";
import { begin, exchange, expectRefusal } from "../../support/wire";

const AS_SHIPPED = { env: { PARLOR_RATE_LIMIT: "" } };
const WRONG = { refused: "not-found" };
const bearer = ({ token }) => ({ Authorization: `Bearer ${token}` });

/** The distinct statuses of `count` requests. */
async function statusesOf(count, ...request) {
  const statuses = new Set();
  await times(10, async () => {
    while (count-- > 0) statuses.add((await exchange(...request)).status);
  });
  return [...statuses];
}

async function statusesFrom(env, forwardedFor) {
  const api = await startParlor({ env: { PARLOR_RATE_LIMIT: "1", ...env } });
  const statuses = [];
  for (const value of forwardedFor) {
    statuses.push((await api.get("/health", { "X-Forwarded-For": value })).status);
  }
  return statuses;
}

afterEach(() => jest.restoreAllMocks());

test("the request over the limit is refused, changes nothing, and is told when to return", async () => {
  const api = await startParlor({ env: { PARLOR_RATE_LIMIT: "2" } });
  const { path } = await api.start("hangman");
  await api.get(path);
  const refused = await api.post(`${path}/guess`, { letter: "e" });
  expectRefusal(refused, 429, "rate-limited", "2 requests a minute");
  const preflight = { Origin: "https://example.com", "Access-Control-Request-Method": "POST" };
  expect((await api.send("OPTIONS", path, undefined, preflight)).status).toBe(204);

  const seconds = Number(refused.headers["retry-after"]);
  expect(seconds).toBeLessThanOrEqual(60);
  jest.spyOn(Date, "now").mockReturnValue(Date.now() + seconds * 1000);
  expect((await api.get(path)).body.version).toBe(1);
});

test("a class of 40 behind one address meets no limit", async () => {
  const api = await startParlor(AS_SHIPPED);
  await times(40, async (number) => {
    const pupil = await api.newPlayer(`Pupil ${number}`);
    const list = await pupil.post("/word-lists", "blacksmith\n");
    const { path } = await pupil.start("hangman", { wordListId: list.body.id });
    const tabs = await times(3, () => begin(api.url, "GET", `${path}/events`));
    expect(tabs.map((tab) => tab.statusCode)).toEqual([200, 200, 200]);
    for (const letter of "blacksmith") {
      const move = await exchange(
        api.url,
        "POST",
        `${path}/guess`,
        bearer(pupil),
        `letter=${letter}`,
      );
      expect(move.status).toBe(200);
    }
  });
  // On top of that, each polls once a second for a minute.
  expect(await statusesOf(40 * 60, api.url, "GET", "/health")).toEqual([200]);
});

describe("X-Forwarded-For", () => {
  test("is ignored without PARLOR_TRUST_PROXY", async () => {
    expect(await statusesFrom({}, ["192.0.2.1", "192.0.2.2"])).toEqual([200, 429]);
  });

  test("is ignored from a peer that is not the proxy", async () => {
    const env = { PARLOR_TRUST_PROXY: "198.51.100.0/24" };
    expect(await statusesFrom(env, ["192.0.2.1", "192.0.2.2"])).toEqual([200, 429]);
  });

  test.each(["1", "true", "loopback"])(
    "counts only as the proxy wrote it, trusting %s",
    async (trust) => {
      const sent = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "127.0.0.1, 192.0.2.1", "192.0.2.2"];
      expect(await statusesFrom({ PARLOR_TRUST_PROXY: trust }, sent)).toEqual([200, 429, 429, 200]);
    },
  );
});

test.each([
  ["192.0.2.1", "192.0.2.1:5000", true],
  ["192.0.2.1", "::ffff:192.0.2.1", true],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ["2001:db8:0:1::1", "[2001:db8:0:2::2]:443", true],
  ["2001:db8:1::1", "2001:db8:2::1", false],
  ["2001:db8:0:ff::1", "2001:DB8::", true],
  ["2001:db8:0:ff::1", "2001:db8:0:100::1", false],
  ["192.0.2.1", "::ffff:c000:201", true],
  ["fe80::1%eth0", "fe80::2%eth1", true],
  ["fe80::1%br-0.5", "192.0.2.1", false],
  ["no address", "nor this", true],
])("%s and %s are one address: %s", (one, other, isSame) => {
  expect(addressOf({ ip: one }) === addressOf({ ip: other })).toBe(isSame);
});

test("the addresses remembered are bounded", () => {
  const { requests } = createAllowances({ rateLimit: 1 });
  requests.take("192.0.2.1");
  expect(requests.take("192.0.2.1")).toMatchObject({ refused: "rate-limited" });
  for (let n = 0; n < SPENDERS_REMEMBERED; n++) requests.take(`10.0.${n >> 8}.${n & 255}`);
  expect(requests.take("192.0.2.1")).toBeNull();
});

test("an address may make 300 players an hour, not counting its slips", async () => {
  const api = await startParlor(AS_SHIPPED);
  expect(await statusesOf(20, api.url, "POST", "/players", {}, "nmae=Ada")).toEqual([400]);
  expect(await statusesOf(300, api.url, "POST", "/players", {}, "name=Ada")).toEqual([201]);
  const refused = await api.post("/PLAYERS/", { name: "Ada" });
  expectRefusal(refused, 429, "rate-limited", "300 players an hour");
  expect(Number(refused.headers["retry-after"])).toBeGreaterThan(3000);
  await api.start("hangman");
});

test("an address may upload 200 lists an hour, readable or not", async () => {
  const api = await startParlor(AS_SHIPPED);
  const owner = await api.newPlayer();
  expect(await statusesOf(20, api.url, "POST", "/word-lists", {}, "cat")).toEqual([401]);
  expect(await statusesOf(199, api.url, "POST", "/word-lists", bearer(owner), "")).toEqual([422]);
  expect((await owner.post("/word-lists", "cat\ndog")).status).toBe(201);
  expectRefusal(
    await owner.post("/word-lists", "cat\ndog"),
    429,
    "rate-limited",
    "200 lists an hour",
  );
});

test("an address may hold 200 streams and long polls, and closing one frees its place", async () => {
  const api = await startParlor({ env: { ...AS_SHIPPED.env, PARLOR_TRUST_PROXY: "1" } });
  const { path } = await api.start("hangman");
  const streams = await times(200, () => begin(api.url, "GET", `${path}/events`));
  expect(streams.every(({ statusCode }) => statusCode === 200)).toBe(true);
  const poll = `${path}?after=0`;
  for (const tried of [`${path}/events`, poll]) {
    expectRefusal(await api.get(tried), 429, "rate-limited", "200 games at once");
  }
  expect((await api.get(poll, { "X-Forwarded-For": "192.0.2.1" })).status).toBe(200);
  streams[0].destroy();
  await until(async () => (await api.get(poll)).status === 200);
});

test("PARLOR_RATE_LIMIT=0 lifts every limit that goes by address", async () => {
  const api = await startParlor({ env: { PARLOR_RATE_LIMIT: "0" } });
  const owner = await api.newPlayer();
  const { path } = await api.start("hangman");
  expect(await statusesOf(301, api.url, "POST", "/players", {}, "name=Ada")).toEqual([201]);
  expect(await statusesOf(201, api.url, "POST", "/word-lists", bearer(owner), "")).toEqual([422]);
  const streams = await times(201, () => begin(api.url, "GET", `${path}/events`));
  expect(streams.every(({ statusCode }) => statusCode === 200)).toBe(true);
  const { wrongCodes, ...allowances } = createAllowances({ rateLimit: 0 });
  for (let n = 0; n < 200; n++) {
    expect(wrongCodes.signIn("0000", WRONG)).toBe(WRONG);
    expect(wrongCodes.join("192.0.2.1", `${n}`, WRONG)).toBe(WRONG);
  }
  for (const allowance of Object.values(allowances)) {
    expect(allowance.take("192.0.2.1", 1e9)).toBeNull();
  }
});
