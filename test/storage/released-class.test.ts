import { clientOf, startParlor } from "../support/parlor";
import { outcome, pathOf, play } from "../support/playing";
import { historyOf, read } from "../support/tables";
import { CASES, lastingPartOf, toldBy, WAYS } from "./support/fixtures";
import { playToTheEnd } from "./support/games";

// The class in mid-term that scripts/fixture/school leaves in a release's database.

const WITH_A_CLASS = CASES.filter(([release]) => toldBy(release).school);

describe.each(WITH_A_CLASS)("the class of release %s, %s", (release, way) => {
  const { madeAt, school } = toldBy(release);
  const { groupId, challenges, pupils, running, waiting } = school;
  const people = { teacher: school.teacher, coOwner: school.coOwner, ...pupils, ...school.others };

  async function serve() {
    const database = await WAYS[way](release);
    const api = await startParlor({ database, now: () => madeAt + 60_000 });
    const clients = Object.entries(people).map(([name, { id, token }]) => [
      name,
      { ...clientOf(api.url, token), id },
    ]);
    const withId = (playerId) => clients.find(([, { id }]) => id === playerId)[1];
    return { api, withId, ...Object.fromEntries(clients) };
  }

  /** CHANGELOG.md tells how a wheel win with no points, and a late win in a race, now count. */
  function recountedIn(path) {
    const isListing = /^\/(me|groups\/\w+)\/challenges/.test(path);
    if (isListing) return ["progress"];
    if (path.startsWith(challenges.wheel)) return ["points", "rank"];
    return path.startsWith(challenges.pastRace) ? ["won", "wonByMisses"] : [];
  }

  describe("as it was left", () => {
    let served;
    beforeAll(async () => (served = await serve()));

    test.each(Object.keys(school.replies))("tells %s all that it did", async (reader) => {
      for (const [path, reply] of Object.entries(school.replies[reader])) {
        const { body } = await served[reader].get(path);
        const lasting = lastingPartOf(reply, recountedIn(path));
        expect({ [path]: body }).toMatchObject({ [path]: lasting });
      }
    });

    test("has both of its owners", async () => {
      for (const owner of [served.teacher, served.coOwner]) {
        expect((await owner.get(`/groups/${groupId}`)).body.role).toBe("owner");
      }
    });

    test("signs in the teacher and each pupil with the code that they were given", async () => {
      for (const { id, name, signInCode } of [school.teacher, ...Object.values(pupils)]) {
        const { token } = await served.api.created("/tokens", { signInCode });
        expect((await clientOf(served.api.url, token).get("/me")).body).toMatchObject({ id, name });
      }
    });

    const isMove = ({ path }) => /^\/games\/[^/]+\/[^/]+\//.test(path);
    const retry = ({ path, token, key, body }) =>
      clientOf(served.api.url, token).post(path, body, {
        "Idempotency-Key": key,
        ...(typeof body === "string" && { "Content-Type": "text/plain;charset=UTF-8" }),
      });

    test.each(school.receipts.filter(isMove))("plays no move twice: $key", async (receipt) => {
      const { path, token, key, status, reply } = receipt;
      const player = clientOf(served.api.url, token);
      const before = await historyOf(player, reply);

      const retried = await retry(receipt);
      expect(retried.status).toBe(status);
      expect(retried.body.events.slice(0, reply.events.length)).toMatchObject(reply.events);
      const quit = await player.post(
        path.replace(/[^/]+$/, "quit"),
        {},
        { "Idempotency-Key": key },
      );
      expect(outcome(quit)).toBe("422 idempotency-key-reused");
      expect(await historyOf(player, reply)).toEqual(before);
    });

    test.each(school.receipts.filter((receipt) => !isMove(receipt)))(
      "makes nothing twice: $key",
      async (receipt) => {
        const { status, body } = await retry(receipt);
        const identityOf = ({ id, token, joinCode, items }) => ({ id, token, joinCode, items });
        expect(status).toBe(receipt.status);
        expect(body).toMatchObject(lastingPartOf(identityOf(receipt.reply)));
        expect((await served.teacher.get(challenges.liveRace)).body.currentPuzzle).toBe(2);
      },
    );
  });

  describe("as it goes on", () => {
    let served;
    beforeAll(async () => (served = await serve()));

    const rowOf = async (challenge, { id }) =>
      (await served.teacher.get(`${challenge}/results`)).body.items.find(
        ({ playerId }) => playerId === id,
      );

    test("lets a new pupil in with its join code", async () => {
      const { body } = await served.api.post("/join", { joinCode: school.joinCode, name: "Emre" });
      expect(body).toMatchObject({ kind: "group", id: groupId });
    });

    test("keeps that code for a week from the upgrade", async () => {
      const { joinCodeExpiresAt } = (await served.teacher.get(`/groups/${groupId}`)).body;
      expect((Date.parse(joinCodeExpiresAt) - Date.now()) / 86_400_000).toBeCloseTo(7, 1);
    });

    test("knows the names that its pupils have", async () => {
      const name = pupils.zoe.name.toUpperCase();
      const reply = await served.api.post("/join", { joinCode: school.joinCode, name });
      expect(outcome(reply)).toBe("409 name-taken");
    });

    test.each(Object.keys(running))("plays to the end: %s", async (name) => {
      const before = running[name];
      const clientFor = (playerId) => served.withId(playerId ?? before.hostId);
      const game = await read(clientFor(before.seats[0].playerId), before);
      expect(game).toMatchObject(lastingPartOf(before, ["rated", "invite", "joinCode"]));
      expect(game.status).toBe("active");
      if (game.game !== "tic-tac-toe") expect(game.alphabet).toContain("A");
      expect((await playToTheEnd(game, clientFor)).status).toBe("finished");
    });

    test("adds a pupil's next word to this week's results", async () => {
      const { ann } = served;
      const before = await rowOf(challenges.week4, ann);
      await play(ann, await ann.created(`${challenges.week4}/play`), "solve", { answer: "orbit" });
      expect(await rowOf(challenges.week4, ann)).toMatchObject({
        won: 2,
        points: before.points + 9,
      });
    });

    test("goes on to the race's last puzzle", async () => {
      const { teacher, zoe } = served;
      expect((await teacher.post(`${challenges.liveRace}/next`)).body.currentPuzzle).toBe(3);
      const game = await zoe.created(`${challenges.liveRace}/play`);
      await play(zoe, game, "solve", { answer: "lagoon" });
      const { items } = (await teacher.get(`${challenges.liveRace}/standings`)).body;
      expect(items[0]).toMatchObject({ playerId: zoe.id, points: 18 });
    });

    test("starts the waiting party when its last guest comes", async () => {
      const { ben, host } = served;
      expect(outcome(await ben.post("/join", { joinCode: waiting.party.joinCode }))).toBe("200");
      const { status, seats } = await read(host, waiting.party);
      expect([status, ...seats.map(({ name }) => name)]).toEqual([
        "active",
        "Ada",
        "Ben",
        "Grandma",
      ]);
    });

    test("finds an opponent for the player who was searching", async () => {
      const { body } = await served.ben.post("/games/wheel-of-fortune", { opponents: ["anyone"] });
      expect([pathOf(body), body.status]).toEqual([pathOf(waiting.search), "active"]);
    });
  });

  test("lengthens a streak of daily words", async () => {
    const { ann } = await serve();
    await play(ann, running["today's word"], "guess", { word: "sleet" });
    expect((await ann.get(challenges.daily)).body.progress.currentStreak).toBe(3);
  });
});
