import { createHash } from "node:crypto";
import { DAY_MS } from "../../../src/domain/calendar";
import { purgeSome } from "../../support/chores";
import { clientOf, startParlor } from "../../support/parlor";
import { badFields, guessEach, outcome, play, times, upload } from "../../support/playing";

let api, game;
beforeAll(async () => {
  api = await startParlor();
});
beforeEach(async () => {
  game = await api.start("hangman", { answer: "mellow" });
});

const guess = (letter, headers?, client = api) =>
  client.post(`${game.path}/guess`, { letter }, headers);
const keyed = (key) => ({ "Idempotency-Key": key });
const movesIn = async ({ path }) =>
  (await api.get(`${path}/history`)).body.events.filter(({ version }) => version > 1);

test("twenty identical guesses at once give one 200 and one stored move", async () => {
  const replies = await times(20, () => guess("a"));
  expect(replies.map(outcome).sort()).toEqual(["200", ...Array(19).fill("422 already-guessed")]);
  expect(await movesIn(game)).toHaveLength(1);
});

describe("If-Match", () => {
  test.each(['"2"', 'W/"2"', '"1", "2"', "*"])("%s allows a move at version 2", async (tag) => {
    expect((await guess("e")).headers.etag).toBe('"2"');
    expect(await guess("l", { "If-Match": tag })).toMatchObject({
      status: 200,
      headers: { etag: '"3"' },
    });
  });

  test.each(['"1"', 'W/"1"', '"3"', '"two"'])("%s is stale at version 2", async (tag) => {
    await guess("e");
    expect(outcome(await guess("l", { "If-Match": tag }))).toBe("412 stale-version");
    expect(outcome(await api.post(`${game.path}/quit`, {}, { "If-Match": tag }))).toBe(
      "412 stale-version",
    );
    expect((await api.get(game.path)).headers.etag).toBe('"2"');
  });

  test("of different moves on one version, one is made", async () => {
    const replies = await times(5, (n) => guess("abcdf"[n], { "If-Match": '"1"' }));
    expect(replies.map(outcome).sort()).toEqual(["200", ...Array(4).fill("412 stale-version")]);
  });
});

describe("Idempotency-Key", () => {
  test("a retried spin never spins twice", async () => {
    const wheel = await api.start("wheel-of-fortune");
    const replies = await times(5, () => api.post(`${wheel.path}/spin`, undefined, keyed("k")));
    expect(new Set(replies.map(({ status, text }) => status + text)).size).toBe(1);
    expect((await movesIn(wheel)).filter(({ type }) => type === "spun")).toHaveLength(1);
  });

  test("gives the game as it stands, with every event from its move on, whatever If-Match says", async () => {
    await guess("a");
    const headers = { ...keyed("k"), "If-Match": '"2"' };
    const first = await guess("e", headers);
    expect((await guess("e", headers)).text).toBe(first.text);

    const latest = await guessEach(api, game, "mlow");
    const again = await guess("e", headers);
    expect(again).toMatchObject({ status: 200, headers: { etag: '"7"' } });
    expect(again.body).toEqual({ ...latest, events: (await movesIn(game)).slice(1) });
    const asForm = await api.post(`${game.path}/guess?format=text`, "letter=e", keyed("k"));
    expect(asForm.text).toContain("Secret word: M E L L O W");
  });

  test("stores nothing of the game but its version", async () => {
    await guess("e", keyed("k"));
    const stored = await api.parlor.db.read("SELECT * FROM receipts WHERE scope = ?", [game.id]);
    expect(stored).toHaveLength(1);
    expect(JSON.stringify(stored)).not.toContain("MELLOW");
  });

  test("gives a rematch's 201 again", async () => {
    await play(api, game, "quit");
    const rematch = () => api.post(`${game.path}/rematch`, undefined, keyed("k"));
    const { text, headers } = await rematch();
    expect(await rematch()).toMatchObject({
      status: 201,
      text,
      headers: { location: headers.location },
    });
  });

  test("is refused with another request, and is not used up by a refusal", async () => {
    expect(outcome(await guess("?", keyed("k")))).toBe("422 not-a-letter");
    expect(outcome(await guess("e", keyed("k")))).toBe("200");
    expect(outcome(await guess("a", keyed("k")))).toBe("422 idempotency-key-reused");
    expect(outcome(await api.post(`${game.path}/quit`, {}, keyed("k")))).toBe(
      "422 idempotency-key-reused",
    );
    expect(await movesIn(game)).toHaveLength(1);
  });

  test("belongs to its game and caller, and is checked after authorization", async () => {
    const [ada, bob] = await times(2, () => api.newPlayer());
    expect(outcome(await guess("e", keyed("k")))).toBe("200");
    expect(outcome(await guess("a", keyed("k"), ada))).toBe("200");
    game = await ada.start("hangman");
    expect(outcome(await guess("o", keyed("k"), ada))).toBe("200");
    expect(outcome(await guess("o", keyed("k"), bob))).toBe("403 forbidden");
    expect(outcome(await guess("o", keyed("k")))).toBe("401 unauthorized");
  });

  test.each(["", "k".repeat(256)])("must have 1 to 255 characters", async (key) => {
    expect(badFields(await guess("e", keyed(key)))).toEqual(["/headers/idempotency-key"]);
  });
});

describe("Idempotency-Key, outside a game", () => {
  const LONG = keyed("a key of thirty-two characters, or more");
  const distinct = (replies) => new Set(replies.map(({ status, text }) => status + text)).size;

  test("racing retries on two processes start one game", async () => {
    const other = await startParlor({ database: api.database });
    const ada = await api.newPlayer();
    const clients = [ada, clientOf(other.url, ada.token)];
    const replies = await times(8, (n) => clients[n % 2].post("/games/lingo", {}, keyed("k")));
    expect([replies[0].status, distinct(replies)]).toEqual([201, 1]);
    expect((await ada.get("/me/games")).body.items).toHaveLength(1);
  });

  test("belongs to the player and the path, and to one request", async () => {
    const [ada, bob] = await times(2, () => api.newPlayer());
    const options = { length: 6, language: "en" };
    const first = await ada.post("/games/lingo", options, keyed("k"));
    const reordered = await ada.post("/games/lingo", { language: "en", length: 6 }, keyed("k"));
    expect(reordered.text).toBe(first.text);
    expect((await bob.post("/games/lingo", options, keyed("k"))).body.id).not.toBe(first.body.id);
    expect((await ada.post("/games/hangman", options, keyed("k"))).body.game).toBe("hangman");
    expect(outcome(await ada.post("/games/lingo", {}, keyed("k")))).toBe(
      "422 idempotency-key-reused",
    );
  });

  test("gives a new player's first token again, which is not stored readable", async () => {
    const replies = await times(4, () => api.post("/players", { name: "Zebedee" }, LONG));
    expect([replies[0].status, distinct(replies)]).toEqual([201, 1]);
    const { id, token } = replies[0].body;
    expect((await clientOf(api.url, token).get("/me")).body.id).toBe(id);
    const stored = JSON.stringify(await api.parlor.db.read("SELECT * FROM receipts"));
    expect(stored).toContain(id);
    for (const text of [token.slice(-20), "Zebedee", "thirty-two"])
      expect(stored).not.toContain(text);
  });

  test("without a token, a key that others could guess is refused", async () => {
    const short = keyed("k".repeat(31));
    const bodies = {
      "/players": { name: "Ada" },
      "/join": { joinCode: "0000-0000", name: "Ada" },
      "/tokens": { signInCode: "0000-0000-0000" },
      "/games/lingo": {},
    };
    for (const [path, body] of Object.entries(bodies)) {
      const reply = await api.post(path, body, short);
      expect(badFields(reply)).toEqual(["/headers/idempotency-key"]);
    }
    expect((await api.get("/games", short)).status).toBe(200);
    expect(distinct(await times(2, () => api.post("/games/lingo", {}, LONG)))).toBe(1);
  });
});

test("a game, a token, a score and a key all outlive a restart, a day later", async () => {
  const before = await startParlor();
  const player = await before.newPlayer();
  await play(player, await player.start("lingo"), "quit");
  game = await player.start("hangman", { answer: "mellow" });
  const first = await guess("e", keyed("k"), player);
  const latest = await guessEach(player, game, "a");
  await before.stop();

  const after = await startParlor({ database: before.database, now: () => Date.now() + DAY_MS });
  while (await purgeSome(after.parlor, null));
  const returning = clientOf(after.url, player.token);
  expect((await returning.get(game.path)).body).toEqual(latest);
  expect((await guess("e", keyed("k"), returning)).body).toEqual({
    ...latest,
    events: [...first.body.events, ...latest.events],
  });
  expect((await guessEach(returning, game, "lomw")).state.wrongGuesses).toBe(1);
  const { total } = (await after.get(`/players/${player.id}/scoreboard`)).body;
  expect(total).toEqual({ played: 2, won: 1, lost: 1, drawn: 0 });
});

describe("secrets", () => {
  test("a token is stored only as its hash", async () => {
    const { id, token } = await api.newPlayer();
    const [row] = await api.parlor.db.read(
      "SELECT * FROM players p JOIN tokens t ON t.player_id = p.id WHERE p.id = ?",
      [id],
    );
    expect(row.hash).toBe(createHash("sha256").update(token).digest("base64url"));
    expect(JSON.stringify(row)).not.toContain(token.slice(-20));
    expect(outcome(await clientOf(api.url, row.hash).get("/me"))).toBe("401 unauthorized");
  });

  test("no log holds a token or an answer, wherever they were sent", async () => {
    const server = await startParlor({ env: { LOG_LEVEL: "trace" } });
    const player = await server.newPlayer();
    await upload(player, "mellow\n", "?name=mellow");
    await play(player, await player.start("hangman", { answer: "mellow" }), "solve", {
      answer: "mellow",
    });
    await player.post("/games/hangman?answer=mellow", '{"answer": "mellow"');
    await server.get(`/me?token=${player.token}`, { "X-Request-Id": player.token });
    await server.get(`/players/${player.token}`);
    await server.stop();

    expect(server.logLines.filter((line) => line.includes('"path"'))).toHaveLength(7);
    expect(server.logLines.join("")).not.toMatch(
      new RegExp(`mellow|${player.token.slice(-20)}`, "i"),
    );
  });
});
