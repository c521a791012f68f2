import { DAY_MS } from "../../src/domain/calendar";
import { idFloor } from "../../src/services/core/ids";
import { findMatch } from "../../src/storage/games/read";
import { migrationsAfter } from "../../src/storage/migrations";
import { openDatabase } from "../../src/storage/open";
import { purgeSome } from "../support/chores";
import { clientOf, startParlor } from "../support/parlor";
import { outcome, pathOf, play } from "../support/playing";
import { historyOf, read, totalOf } from "../support/tables";
import { until } from "../support/waiting";
import { countRows } from "./support/drivers";
import {
  CASES,
  copiedToPostgres,
  expectToPlayOn,
  lastingPartOf,
  playersOf,
  schemaOf,
  toldBy,
  WAYS,
} from "./support/fixtures";

describe.each(CASES)("the database of release %s, %s", (release, way) => {
  const told = toldBy(release);
  const { games, finished, spellings, receipts } = told;

  async function serve(later = 60_000) {
    const database = await WAYS[way](release);
    const api = await startParlor({ database, now: () => told.madeAt + later });
    return { api, ...playersOf(api, told) };
  }

  describe("a minute later", () => {
    let api, maker, guest;
    beforeAll(async () => ({ api, maker, guest } = await serve()));

    test("has packed its finished games, and no others", async () => {
      const { db } = api.parlor;
      await until(async () => (await countRows(db, "games_to_pack")) === 0);
      const statusesIn = async (table) => {
        const rows = await db.read(`SELECT id FROM ${table}`);
        const matches = await Promise.all(rows.map(({ id }) => findMatch(db, id)));
        return new Set(matches.map(({ status }) => status));
      };
      expect(await statusesIn("finished_games")).toEqual(new Set(["finished"]));
      expect(await statusesIn("games")).toEqual(new Set(["active", "waiting"]));
    });

    if (!told.school) {
      test("tells when it has packed what a release without packing left", async () => {
        await until(() => api.logLines.join("").includes("Every finished game is packed"));
      });
    }

    test("has its players, scores, leaderboards, lists, finished games and histories", async () => {
      expect((await guest.get("/me")).body.name).toBe(told.guest.name);
      for (const [path, reply] of Object.entries(told.replies)) {
        const { body } = await maker.get(path);
        expect({ [path]: body }).toMatchObject({ [path]: lastingPartOf(reply) });
      }
    });

    test("dates its lists and counts what is playable, as for the same entries sent now", async () => {
      const { items } = (await maker.get("/me/word-lists")).body;
      expect(items.length).toBeGreaterThan(0);
      for (const { id, language, playable, createdAt } of items) {
        expect(id.slice(0, 9)).toBe(idFloor(Date.parse(createdAt)).slice(0, 9));
        const { text } = await maker.get(`/word-lists/${id}/entries?limit=100`);
        const query = language ? `?language=${language}` : "";
        expect(playable).toEqual(
          (await maker.post(`/word-lists/preview${query}`, text)).body.playable,
        );
      }
    });

    test("answers each retried request as it did, and knows its key from another request's", async () => {
      for (const { path, token, body, key, status, reply } of receipts) {
        const client = clientOf(api.url, token);
        const headers = { "Idempotency-Key": key };
        const retried = await client.post(path, body, headers);
        expect({ key, ...retried }).toMatchObject({ key, status, body: { id: reply.id } });
        expect(retried.body.events.slice(0, reply.events.length)).toMatchObject(reply.events);
        const other = path.replace(/[^/]+$/, (action) => (action === "quit" ? "hint" : "quit"));
        expect(outcome(await client.post(other, {}, headers))).toBe("422 idempotency-key-reused");
      }
    });

    test("knows who has begun the daily puzzle", async () => {
      const reply = await maker.post("/games/hangman", { daily: games.daily.options.daily });
      expect([reply.status, reply.body.id]).toEqual([200, games.daily.id]);
    });

    test("gives another player the same daily puzzle", async () => {
      const { maker, guest } = await serve(0);
      const fresh = await guest.start("hangman", { daily: games.daily.options.daily });
      const { answer } = (await guest.post(`${fresh.path}/quit`)).body.state;
      const reply = await maker.post(`${pathOf(games.daily)}/solve`, { answer });
      expect(reply.body.seats[0].result).toBe("won");
    });

    test("lets only its own players move in a game", async () => {
      const path = `${pathOf(games["ranked lingo"])}/quit`;
      expect(outcome(await guest.post(path))).toBe("403 forbidden");
      expect(outcome(await api.post(path))).toBe("401 unauthorized");
    });

    test.each(Object.keys(games))("plays on: %s", (name) => expectToPlayOn(api, told, name));

    for (const [name, path] of Object.entries(finished)) {
      const isRefused =
        name === "with a deleted player" || !told.replies[path].actions.includes("rematch");
      test(`${isRefused ? "refuses" : "gives"} a rematch: ${name}`, async () => {
        const { status } = await maker.post(`${path}/rematch`);
        expect(status).toBe(isRefused ? 409 : 201);
      });
    }
  });

  if (WAYS[way] !== copiedToPostgres) {
    test("tells of each step of its upgrade, and of none at the next start", async () => {
      const database = await WAYS[way](release);
      const steps = [];
      for (let starts = 0; starts < 2; starts++) {
        await (await openDatabase(database, (...step) => steps.push(step))).close();
      }
      const due = migrationsAfter(schemaOf(release), "sqlite");
      expect(steps).toEqual(due.map((_, index) => [index + 1, due.length]));
    });
  }

  test("knows whose turn it is, why a seat left and which game came before, and has join codes", async () => {
    const { api, maker, guest } = await serve();
    for (const [client, { id }] of [
      [maker, told.maker],
      [guest, told.guest],
    ]) {
      const itemsOf = async (query) =>
        (await client.get(`/me/games?limit=100&${query}`)).body.items;
      const isTheirs = ({ seats, turn }) => (seats[turn].playerId ?? seats[0].playerId) === id;
      expect(await itemsOf("turn=mine")).toEqual((await itemsOf("status=active")).filter(isTheirs));
    }

    const own = (await maker.get("/me/games?limit=100")).body.items;
    expect(own.some(({ previousId }) => previousId)).toBe(true);
    for (const game of own) {
      expect(game.previousId).toBe(own.find(({ rematchId }) => rematchId === game.id)?.id ?? null);
      const quits = (await historyOf(api, game)).filter(({ type }) => type === "quit");
      const reasonOf = (_, index) => quits.find(({ seat }) => seat === index)?.reason ?? null;
      expect(game.seats.map(({ left }) => left)).toEqual(game.seats.map(reasonOf));
    }

    const { joinCode, id } = await read(maker, games["waiting for a guest"]);
    const joined = await until(async () => (await guest.post("/join", { joinCode })).body.id);
    expect(joined).toBe(id);
  });

  test("a result counts where it would have, on top of the scores that were stored", async () => {
    const { api, maker } = await serve();
    async function counts(game) {
      const { items } = (await api.get(`/leaderboards/${game}`)).body;
      const standing = items.find(({ playerId }) => playerId === told.maker.id);
      return [(await totalOf({ ...maker, ...told.maker })).played, standing?.played ?? 0];
    }
    const added = { "ranked lingo": [1, 1], seeded: [1, 0], invited: [1, 0], local: [0, 0] };
    for (const [name, expected] of Object.entries(added)) {
      const before = await counts(games[name].game);
      await play(maker, games[name], "quit");
      const after = await counts(games[name].game);
      expect([name, after.map((count, at) => count - before[at])]).toEqual([name, expected]);
    }
  });

  // The rules for letters have been corrected since, so a pattern may differ, but no game is stuck.
  describe.each(["whole", "letter by letter"])("an answer given %s", (how) => {
    if (spellings.length === 0) return;
    let api;
    beforeAll(async () => ({ api } = await serve()));

    async function spell(game, answer) {
      const letters = [...answer, ...answer.normalize("NFKC").replace("œ", "oe")];
      const isVowel = (letter) => /[aeiou]/i.test(letter);
      const isWheel = game.game === "wheel-of-fortune";
      // Consonants come first, to pay for the vowels. A letter that is refused costs nothing.
      for (const letter of letters.toSorted((one, other) => isVowel(one) - isVowel(other))) {
        const action = isWheel && isVowel(letter) ? "buy-vowel" : "guess";
        if (isWheel && action === "guess") await api.post(`${pathOf(game)}/spin`);
        await api.post(`${pathOf(game)}/${action}`, { letter });
      }
    }

    for (const { game, answer } of spellings)
      test(`wins ${game.game}: ${answer}`, async () => {
        const { version, status, state } = await read(api, game);
        expect([version, status]).toEqual([game.version, "active"]);
        expect(state.guessesLeft).toBe(game.state.guessesLeft);

        if (game.game === "lingo") await play(api, game, "guess", { word: answer });
        else if (how === "whole") await play(api, game, "solve", { answer });
        else await spell(game, answer);
        expect((await read(api, game)).seats[0].result).toBe("won");
      });
  });

  test("years later, has enforced its deadline and still has what a running game needs", async () => {
    let later = 1000 * DAY_MS;
    const database = await WAYS[way](release);
    const api = await startParlor({ database, now: () => told.madeAt + later });
    while (await purgeSome(api.parlor, null));
    // A deadline that passed while no server ran may be put off, by up to a minute from the start.
    await until(async () => {
      later += 10_000;
      return (await read(api, games.timed)).status === "finished";
    });
    const { events } = await read(api, games.timed);
    expect(events[0]).toMatchObject({ type: "quit", reason: "timeout" });
    for (const name of ["daily", "evil, from a deleted list", "waiting for a guest", "tokenless"]) {
      await expectToPlayOn(api, told, name);
    }
  });
});
