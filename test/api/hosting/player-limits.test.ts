import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CROWD_FACTOR } from "../../../src/http/limits/allowances";
import { findTokenHolder } from "../../../src/storage/players/tokens";
import { atTheEnd } from "../../support/database";
import { enrol, newGroup } from "../../support/groups";
import { clientOf, startParlor } from "../../support/parlor";
import { times } from "../../support/playing";
import { sentBy } from "../../support/queries";
import { exchange, expectRefusal } from "../../support/wire";

const RATE = 3;
const CROWD_RATE = RATE * CROWD_FACTOR;
const ELSEWHERE = { "X-Forwarded-For": "192.0.2.1" };

// Players are made at one process, so that the other's allowances are untouched.
let unlimited, api;
beforeAll(async () => {
  unlimited = await startParlor();
});
beforeEach(async () => {
  api = await startLimited();
});
afterEach(() => jest.restoreAllMocks());

const startLimited = (env = {}) =>
  startParlor({
    database: unlimited.database,
    env: { PARLOR_RATE_LIMIT: `${RATE}`, PARLOR_TRUST_PROXY: "1", ...env },
  });
const newPlayer = async () => (await unlimited.newPlayer()).at(api);
const madeUp = (n) => clientOf(api.url, `made-up-${n}`);

/** How many of `count` requests, sent at once, got each status. */
async function tally(count, send) {
  const counts = {};
  for (const { status } of await times(count, send)) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

async function countTokenReads() {
  // Tokens that are asked for together share a query, whose shape depends on their number.
  const readsToken = await sentBy(async (spy) => {
    for (const count of [1, 10, 30, 100]) await times(count, (n) => findTokenHolder(spy, `${n}`));
  });
  const reads = jest.spyOn(api.parlor.db, "read");
  return () => reads.mock.calls.filter(([sql]) => readsToken(sql)).length;
}

test("a player has one rate for all their tokens and addresses, and uses nobody else's", async () => {
  const ada = await unlimited.newPlayer();
  const { token } = await unlimited.created("/tokens", await ada.created("/me/sign-in-code"));
  const devices = [ada.at(api), clientOf(api.url, token, ELSEWHERE)];
  expect(await tally(100, (n) => devices[n % 2].get("/me"))).toEqual({ 200: RATE, 429: 97 });
  expectRefusal(await devices[0].get("/me"), 429, "rate-limited", "A player may make 3 requests");

  const ben = await newPlayer();
  expect(await tally(RATE, () => ben.get("/me"))).toEqual({ 200: RATE });
  expect(await tally(RATE + 1, () => api.get("/games"))).toEqual({ 200: RATE, 429: 1 });
});

test("with Parlor-Player, a request counts against the member", async () => {
  const group = await newGroup(unlimited);
  const [ada, ben] = await enrol(group, "Ada", "Ben");
  const { token } = await unlimited.created("/tokens", { signInCode: ada.signInCode });
  for (const client of [ada, ben, group.owner]) {
    expect(await tally(RATE + 1, () => client.at(api).get("/me"))).toEqual({ 200: RATE, 429: 1 });
  }
  expect((await clientOf(api.url, token).get("/me")).status).toBe(429);
});

test("naming a member whom you don't manage costs them nothing, and buys nothing", async () => {
  const [ada] = await enrol(await newGroup(unlimited), "Ada");
  const stranger = await newPlayer();
  const asAda = () => stranger.actingFor(ada.id).get("/me");
  expect(await tally(RATE + 2, asAda)).toEqual({ 403: RATE, 429: 2 });
  expect((await ada.at(api).get("/me")).status).toBe(200);
});

test("the players at an address have 20 times the rate between them", async () => {
  const players = await times(CROWD_FACTOR + 1, newPlayer);
  const latecomer = players.pop();
  expect(await tally(CROWD_RATE, (n) => players[n % CROWD_FACTOR].get("/me"))).toEqual({
    200: CROWD_RATE,
  });
  expect(await tally(RATE, () => latecomer.get("/me"))).toEqual({ 429: RATE });
  expect(await tally(RATE, () => latecomer.get("/me", ELSEWHERE))).toEqual({ 200: RATE });
});

test("made-up tokens share the rate of requests with none, and keep no player out", async () => {
  expect((await api.get("/games")).status).toBe(200);
  expect(await tally(10, (n) => madeUp(n).get("/me"))).toEqual({ 401: RATE - 1, 429: 8 });
  for (const path of ["/games", "/nowhere", "/docs/"]) {
    const { status } = await exchange(api.url, "GET", path, { Authorization: "Bearer made-up" });
    expect(status).toBe(429);
  }
  expect((await (await newPlayer()).get("/me")).status).toBe(200);
});

test("a flood is refused without the database, and those at work go on", async () => {
  const [ada, ben] = await times(2, newPlayer);
  for (const player of [ada, ben]) await player.get("/me");
  const tokenReads = await countTokenReads();
  await tally(50, () => ada.get("/me"));
  expect(tokenReads()).toBe(RATE - 1);
  await tally(CROWD_RATE + 50, (n) => madeUp(n).get("/me"));
  expect(tokenReads()).toBe(RATE - 1 + CROWD_RATE);
  expect((await ben.get("/me")).status).toBe(200);
});

test("a token that has been used fails as soon as it is revoked", async () => {
  const ada = await newPlayer();
  expect((await ada.get("/me")).status).toBe(200);
  await ada.at(unlimited).delete("/me/tokens/current");
  expect((await ada.get("/me")).status).toBe(401);
});

test("the app's files have a school's rate of their own", async () => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-web-"));
  atTheEnd(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.html"), "<!doctype html>");
  const site = await startLimited({ PARLOR_WEB_DIR: folder });
  const load = () => exchange(site.url, "GET", "/play/");
  expect(await tally(CROWD_RATE + 1, load)).toEqual({ 200: CROWD_RATE, 429: 1 });
  expect((await site.get("/games")).status).toBe(200);
});
