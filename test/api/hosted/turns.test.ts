import { readGames } from "../../../src/storage/games/lists";
import { enrol, newGroup, newOwner, signIn } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { badFields, outcome, play, times } from "../../support/playing";
import { sentBy } from "../../support/queries";
import { pair } from "../../support/seating";
import { untilOpenStreams, WITH_METRICS } from "../../support/streams";
import { X_WINS } from "../../support/tables";

let api, second;
beforeAll(async () => {
  api = await startParlor({ env: WITH_METRICS });
  second = await startParlor({ env: WITH_METRICS, database: api.database });
});
afterEach(() => jest.restoreAllMocks());

const POLL = "/me/games?turn=mine&wait=60";
const idsIn = ({ body }) => body.items.map(({ id }) => id);

async function league(size) {
  const group = await newGroup(api);
  const cards = await enrol(group, ...Array(size).fill("Bot"));
  return { group, bots: await times(size, (n) => signIn(api, cards[n].signInCode)) };
}

test("turn=mine lists the games in which the next move is the caller's", async () => {
  const { group, bots } = await league(2);
  const [ann, ben] = bots;
  const [one, other, alone] = [
    await pair(group, bots),
    await pair(group, [ben, ann]),
    await ann.start("lingo"),
  ];
  await ann.start("tic-tac-toe", { opponents: ["invited"] });
  const mine = async (client, query = "") => idsIn(await client.get(`/me/games?turn=mine${query}`));
  expect([await mine(ann), await mine(ben), await mine(group.owner)]).toEqual([
    [alone.id, one.id],
    [other.id],
    [],
  ]);
  await play(ann, one, "move", X_WINS[0]);
  await play(ben, other, "quit");
  expect([await mine(ann, "&game=tic-tac-toe&wait=0.05"), await mine(ben, "&wait=60")]).toEqual([
    [],
    [one.id],
  ]);
  expect(badFields(await ann.get("/me/games?wait=1"))).toEqual(["/query/wait"]);
});

test.each(["the same", "another"])(
  "a move on %s process wakes only the player whose turn it is",
  async (which) => {
    const server = which === "another" ? second : api;
    const { group, bots } = await league(8);
    const [mover, ...waiters] = bots;
    const games = await times(7, (n) => pair(group, [mover, waiters[n]]));
    const isSearch = await sentBy((spy) =>
      readGames(spy, { of: "player" }, { turn: "mine" }, "", 1),
    );
    const read = jest.spyOn(server.parlor.db, "read");
    const searches = () =>
      read.mock.calls.filter(([sql]) => isSearch(sql)).map(([, [playerId]]) => playerId);
    const polls = waiters.map((bot) => bot.at(server).get(POLL));
    await untilOpenStreams(server, 7);

    read.mockClear();
    await play(mover, games[0], "move", X_WINS[0]);
    expect(idsIn(await polls[0])).toEqual([games[0].id]);
    await server.parlor.watchers.catchUp();
    expect(searches()).toEqual([waiters[0].id]);

    for (const game of games.slice(1)) await play(mover, game, "move", X_WINS[0]);
    expect((await Promise.all(polls)).map(idsIn)).toEqual(games.map(({ id }) => [id]));
    await untilOpenStreams(server, 0);
  },
);

test("a new game wakes whoever opens it, past a turn in a game of another kind", async () => {
  const { group, bots } = await league(2);
  const poll = bots[0].at(second).get(`${POLL}&game=tic-tac-toe`);
  await untilOpenStreams(second, 1);
  await bots[0].start("hangman");
  await second.parlor.watchers.catchUp();
  const game = await pair(group, bots);
  expect(idsIn(await poll)).toEqual([game.id]);
});

test.each([true, false])(
  "a wait ends with its token, whether a turn comes (%s) or not",
  async (turnComes) => {
    const { group, bots } = await league(2);
    const poll = bots[0].at(second).get(POLL);
    await untilOpenStreams(second, 1);
    await bots[0].delete("/me/tokens/current");
    if (turnComes) await pair(group, bots);
    else await second.parlor.watchers.catchUp();
    await untilOpenStreams(second, 0);
    expect(outcome(await poll)).toBe("401 unauthorized");
  },
);

test("an owner who waits for a member is told nothing once demoted", async () => {
  const { group, bots } = await league(2);
  const owner = await newOwner(api, group);
  const poll = owner.actingFor(bots[0].id).get(POLL);
  await untilOpenStreams(api, 1);
  await group.owner.patch(`${group.path}/members/${owner.id}`, { role: "member" });
  await pair(group, bots);
  expect(outcome(await poll)).toBe("403 forbidden");
});

test("a server that stops answers its waits", async () => {
  const poll = (await second.newPlayer()).get(POLL);
  await untilOpenStreams(second, 1);
  await second.stop();
  expect(idsIn(await poll)).toEqual([]);
});
