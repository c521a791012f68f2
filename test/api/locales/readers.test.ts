import { randomUUID } from "node:crypto";
import { LOCALES } from "../../../src/wording/locales";
import { sayIn } from "../../../src/wording/say";
import { setChallenge } from "../../support/challenges";
import { enrol, newGroup } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { GAMES, pathOf, play } from "../../support/playing";
import { listen } from "../../support/streams";
import { download } from "../../support/term";

const reading = (locale, others = {}) => ({ "Accept-Language": locale, ...others });
const inEach = (ask) => Promise.all(LOCALES.map(ask));
const expectAllDifferent = (texts) => expect(new Set(texts).size).toBe(LOCALES.length);

let api;
beforeAll(async () => {
  api = await startParlor();
});

test.each(GAMES)(
  "in %s, the message and a hint's reason change, and nothing else",
  async (name) => {
    const game = await play(api, await api.start(name), "hint");
    const shown = await inEach(async (one) => (await api.get(pathOf(game), reading(one))).body);
    expectAllDifferent(shown.map(({ message }) => message));
    const wordless = ({ message, events, ...rest }) => ({
      ...rest,
      events: events.map(({ reason, ...event }) => event),
    });
    for (const one of shown) expect(wordless(one)).toEqual(wordless(game));

    const histories = await inEach((one) => api.get(`${pathOf(game)}/history?locale=${one}`));
    expect(histories.map(({ body }) => body.events.at(-1).reason)).toEqual(
      shown.map(({ message }) => message),
    );
  },
);

test.each(["?format=text", "/image.svg", "/share"])(
  "a game's %s is each reader's own, whatever copy they hold",
  async (form) => {
    const game = await play(api, await api.start("hangman"), "quit");
    const holding = { "If-None-Match": `"${game.version}"` };
    const replies = await inEach((one) => api.get(pathOf(game) + form, reading(one, holding)));
    expectAllDifferent(replies.map(({ text }) => text));
    for (const [at, { status, headers }] of replies.entries()) {
      expect([status, headers["content-language"]]).toEqual([200, LOCALES[at]]);
      expect(headers["cache-control"]).toBe("no-store");
    }
  },
);

test.each(GAMES)("the picture of %s names its language", async (name) => {
  const { path } = await api.start(name);
  expect((await api.get(`${path}/image.svg?locale=fr`)).text).toMatch(/<svg [^>]*lang="fr"/);
});

test("those who follow one game each hear it in their own language", async () => {
  const game = await api.start("hangman", { answer: "otter" });
  const streams = await inEach((one) => listen(api, game, { query: `?locale=${one}` }));
  const polls = inEach((one) => api.get(`${game.path}?after=${game.version}`, reading(one)));
  const { version } = await play(api, game, "guess", { letter: "t" });
  for (const [at, locale] of LOCALES.entries()) {
    const expected = sayIn(locale)("hangman.right-letter");
    expect((await streams[at].through(version)).at(-1).message).toContain(expected);
    expect((await polls)[at].body.message).toContain(expected);
    expect(streams[at].headers["content-language"]).toBe(locale);
    streams[at].close();
  }
});

test("a retried move is made once, and answered in the language of the retry", async () => {
  const game = await api.start("hangman", { answer: "otter" });
  const key = { "Idempotency-Key": randomUUID() };
  for (const locale of LOCALES) {
    const { body } = await api.post(`${game.path}/guess?locale=${locale}`, { letter: "t" }, key);
    expect(body.version).toBe(game.version + 1);
    expect(body.message).toContain(sayIn(locale)("hangman.right-letter"));
  }
});

test("a retried upload is reported in the retry's language, and keeps the list's name", async () => {
  const ada = await api.newPlayer();
  const headers = { "Idempotency-Key": randomUUID(), "Content-Type": "text/plain" };
  const file = `cat\ndog\n${"x".repeat(300)}\n`;
  const first = (await ada.post("/word-lists?locale=fr", file, headers)).body;
  const again = (await ada.post("/word-lists?locale=de", file, headers)).body;
  expect(first.name).toBe(sayIn("fr")("list.default-name"));
  expect([again.id, again.name]).toEqual([first.id, first.name]);
  expect(again.skipped[0].reason).not.toBe(first.skipped[0].reason);
});

test.each([
  ["POST", "/games/hangman", { maxWrongGuesses: "many" }, "maxWrongGuesses"],
  ["POST", "/players", {}, "name"],
  ["GET", "/leaderboards/hangman?period=year", undefined, "period"],
  ["GET", "/me", undefined, "Authorization"],
  ["GET", "/nowhere", undefined, "/docs"],
  ["PUT", "/games", undefined, "GET"],
])("%s %s is refused in each language, with the API's own names", async (...row) => {
  const [method, path, body, name] = row;
  const replies = await inEach((one) => api.send(method, path, body, reading(one)));
  expectAllDifferent(replies.map(({ body }) => body.detail));
  expect(replies.map(({ headers }) => headers["content-language"])).toEqual(LOCALES);
  for (const { body } of replies) {
    expect(body.code).toBe(replies[0].body.code);
    expect(body.errors?.[0].message ?? body.detail).toContain(name);
  }
});

test("those who share a spent allowance are each refused in their own language", async () => {
  const limited = await startParlor({ env: { PARLOR_RATE_LIMIT: "1" } });
  await limited.get("/games");
  const replies = await inEach((one) => limited.get("/games", reading(one)));
  expect(replies.map(({ status }) => status)).toEqual(LOCALES.map(() => 429));
  expectAllDifferent(replies.map(({ body }) => body.detail));
});

test("a workbook's headings are the reader's, and a CSV is the same for everyone", async () => {
  const group = await newGroup(api);
  await enrol(group, "Ann");
  await setChallenge(group, ["sun"]);
  const path = `${group.path}/gradebook`;
  const say = sayIn("de");
  const { rows } = await download(group.owner, `${path}?format=xlsx&locale=de`);
  expect(rows[say("sheet.gradebook")][0][0]).toBe(say("column.player-id"));

  const files = await inEach((one) => group.owner.get(`${path}?format=csv`, reading(one)));
  expect(new Set(files.map(({ text }) => text)).size).toBe(1);
  expect(files.at(-1).text).toContain("Player id,External id,Name");
  expect(files.at(-1).headers["content-language"]).toBe("en");
});

test("a text reply puts a role into words, and JSON doesn't", async () => {
  const { owner, path } = await newGroup(api);
  expect((await owner.get(`${path}?locale=de&format=text`)).text).toContain("Leitung");
  expect((await owner.get(`${path}?locale=de`)).body.role).toBe("owner");
});

test("a time in a sentence or a table is written as its reader writes it", async () => {
  const { owner, path } = await newGroup(api);
  const later = { name: "Later", game: "hangman", count: 1, opensAt: "2099-03-04T09:30:00+01:00" };
  const { id } = await owner.created(`${path}/challenges`, later);
  const { body } = await owner.post(`/challenges/${id}/play?locale=de`);
  expect(body.detail).toMatch(/4\. März 2099.* 08:30:00 UTC/);
  await owner.patch(`/challenges/${id}`, { closesAt: "2099-05-06T10:00:00Z" });
  expect((await owner.get(`${path}/challenges?format=text&locale=de`)).text).toContain(
    "6. Mai 2099",
  );
});
