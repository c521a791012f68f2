import { enrol, newGroup, newMember, newOwner } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { outcome, pagesOf, play, times, upload } from "../../support/playing";
import { collide } from "../../support/races";
import {
  act,
  changesOf,
  COMPUTER,
  INVITED,
  local,
  pair,
  player,
  ratingsIn,
} from "../../support/seating";
import { clockAt, PHRASE, read } from "../../support/tables";
import { until } from "../../support/waiting";

const clock = clockAt("2030-06-01T12:00:00Z");
let api, second;
beforeAll(async () => {
  api = await startParlor({ now: clock.now });
  second = await startParlor({ now: clock.now, database: api.database });
});

async function league(size) {
  const group = await newGroup(api);
  return { group, bots: await enrol(group, ...Array.from({ length: size }, (_, n) => `Bot ${n}`)) };
}

/** Each rating is 1500 plus the changes that its player's games show, and counts each game once. */
async function expectToAddUp(group, games) {
  const seats = (await Promise.all(games.map((game) => read(group.owner, game)))).flatMap(
    (game) => game.seats,
  );
  const rows = await ratingsIn(group, games[0].game);
  expect(rows).toHaveLength(new Set(seats.map(({ playerId }) => playerId)).size);
  for (const { playerId, rating, played } of rows) {
    const own = seats.filter((seat) => seat.playerId === playerId);
    expect([rating, played]).toEqual([
      own.reduce((sum, seat) => sum + seat.ratingChange, 1500),
      own.length,
    ]);
  }
}

test("a first win between newcomers is worth 158 points", async () => {
  const { group, bots } = await league(2);
  const game = await pair(group, bots);
  const key = { "Idempotency-Key": "once" };
  const [{ body: ended }, { body: again }] = [
    await act(bots[1], game, "quit", {}, key),
    await act(bots[1], game, "quit", {}, key),
  ];
  // By hand, with s² = 500² + 5² and c² = 2(s² + 250²): the change is s² / 2c.
  expect([changesOf(ended), changesOf(again)]).toEqual([
    [158, -158],
    [158, -158],
  ]);
  await play(group.owner, game, "rematch");
  expect(await ratingsIn(group)).toEqual([
    { rank: 1, playerId: bots[0].id, name: "Bot 0", rating: 1658, deviation: 484, played: 1 },
    { rank: 2, playerId: bots[1].id, name: "Bot 1", rating: 1342, deviation: 484, played: 1 },
  ]);
  expect((await group.owner.get(`${game.path}?format=text`)).text).toContain("rating +158");
  expect((await api.get("/ratings/tic-tac-toe")).body.items).toEqual([]);
  const csv = await group.owner.get(`/ratings/tic-tac-toe?groupId=${group.id}&format=csv`);
  expect(csv.text).toBe(
    "\uFEFFRank,Name,Rating,Deviation,Played\r\n1,Bot 0,1658,484,1\r\n2,Bot 1,1342,484,1\r\n",
  );
});

test("six seats are rated together when the game ends, and quitting is losing", async () => {
  const { group, bots } = await league(6);
  const game = await pair(group, bots, "wheel-of-fortune", { answer: PHRASE });
  expect(changesOf(await play(bots[5], game, "quit"))).toEqual(Array(6).fill(null));
  const [gain, ...losses] = changesOf(await play(bots[0], game, "solve", { answer: PHRASE }));
  const quitter = losses.pop();
  expect([gain > 0, new Set(losses).size]).toEqual([true, 1]);
  expect(quitter).toBeLessThan(Math.min(0, losses[0]));
  await expectToAddUp(group, [game]);
  expect(await ratingsIn(group, "tic-tac-toe")).toEqual([]);
});

test("a timeout and a removal are rated, and a member's rating is hidden while they are away", async () => {
  const { group, bots } = await league(2);
  const member = await newMember(api, group);
  const timed = await pair(group, bots, "wheel-of-fortune", { turnSeconds: 5 });
  clock.time += 5000;
  await until(async () => (await read(group.owner, timed)).status === "finished");
  const three = await pair(group, [member, ...bots], "wheel-of-fortune");
  await member.delete(`${group.path}/members/${member.id}`);
  await play(bots[0], three, "quit");
  expect((await ratingsIn(group, three.game)).map(({ name }) => name)).toEqual(["Bot 1", "Bot 0"]);
  await member.post("/join", { joinCode: group.joinCode });
  await expectToAddUp(group, [timed, three]);
});

test("a game ends well after one of its players has been deleted", async () => {
  const { group, bots } = await league(3);
  const game = await pair(group, bots, "wheel-of-fortune");
  await group.owner.delete(`${group.path}/members/${bots[0].id}`);
  expect(changesOf(await play(bots[1], game, "quit")).map(Math.sign)).toEqual([-1, -1, 1]);
  expect(await ratingsIn(group, game.game)).toHaveLength(2);
});

test("two games of one player that end together on two processes each build on the other", async () => {
  const { group, bots } = await league(3);
  const games = [];
  // The first time the rating is made, and the second time changed.
  while (games.length < 4) {
    const [one, other] = [
      await pair(group, [bots[0], bots[1]]),
      await pair(group, [bots[0], bots[2]]),
    ];
    const elsewhere = group.owner.at(second);
    const ended = await collide([api, second], () =>
      Promise.all([
        play(bots[1], one, "quit"),
        act(elsewhere, other, "quit", {}, { "Parlor-Player": bots[2].id }).then(({ body }) => body),
      ]),
    );
    games.push(one, other);
    for (const game of ended)
      expect(changesOf(await read(group.owner, game))).toEqual(changesOf(game));
    await expectToAddUp(group, games);
  }
});

test("sixty games of one player that end at once on two processes are all stored", async () => {
  const { group, bots } = await league(7);
  const games = await times(60, (n) => pair(group, [bots[0], bots[1 + (n % 6)]]));
  const replies = await times(60, (n) =>
    act(
      group.owner.at(n % 4 < 2 ? api : second),
      games[n],
      "quit",
      {},
      { "Parlor-Player": games[n].seats[n % 3 ? 1 : 0].playerId },
    ),
  );
  expect(replies.map(outcome)).toEqual(Array(60).fill("200"));
  await expectToAddUp(group, games);

  const rows = (
    await pagesOf(group.owner, `/ratings/tic-tac-toe?groupId=${group.id}&limit=2`)
  ).flat();
  const proven = rows.map(({ rating, deviation }) => rating - 2 * deviation);
  expect([rows.length, proven]).toEqual([7, proven.toSorted((one, other) => other - one)]);
});

test("which games are rated", async () => {
  const { group, bots } = await league(2);
  const { owner, id: groupId } = group;
  const { id: wordListId } = await upload(owner, "go on\nhold on\n");
  const [both, withOwner] = [bots.map(player), [player(owner), player(bots[0])]];
  const cases = [
    [true, { groupId, seats: both, seed: 1 }],
    [true, { groupId, seats: both, wordListId }],
    [true, { groupId, seats: withOwner }],
    [true, { groupId, seats: [INVITED, INVITED] }],
    [false, { groupId, opponents: ["invited"] }],
    [false, { groupId, opponents: ["anyone"] }],
    [false, { seats: [INVITED, INVITED] }],
    [false, { opponents: ["invited"] }],
    [false, { groupId }],
    [false, { groupId, seats: [...both, COMPUTER] }],
    [false, { groupId, seats: [...both, local("Us")] }],
    ...[{ answer: PHRASE }, { puzzles: [{ answer: PHRASE }] }, { seed: 1 }, { wordListId }].map(
      (secret) => [false, { groupId, seats: withOwner, ...secret }],
    ),
  ];
  for (const [rated, options] of cases) {
    expect([(await owner.start("wheel-of-fortune", options)).rated, options]).toEqual([
      rated,
      options,
    ]);
  }

  const game = await owner.start("wheel-of-fortune", {
    groupId,
    seats: [INVITED, both[0]],
    answer: PHRASE,
  });
  expect(game.rated).toBe(true);
  expect((await play(owner, game, "join", { invite: game.invite })).rated).toBe(false);
  expect(changesOf(await play(owner, game, "solve", { answer: PHRASE }))).toEqual([null, null]);
  expect(await ratingsIn(group, game.game)).toEqual([]);
});

test("nothing that members arrange among themselves is rated", async () => {
  const { group, bots } = await league(2);
  for (const seating of [{ opponents: ["invited"] }, { seats: [player(bots[0]), INVITED] }]) {
    const game = await bots[0].start("tic-tac-toe", seating);
    await play(bots[1], game, "join", { invite: game.invite });
    expect(await play(bots[1], game, "quit")).toMatchObject({ rated: false, groupId: group.id });
  }
  expect(await ratingsIn(group)).toEqual([]);
});

test("a hosted game's rematches are rated for as long as its host owns the group", async () => {
  const { group, bots } = await league(2);
  const host = await newOwner(api, group);
  const game = await host.start("tic-tac-toe", { groupId: group.id, seats: [INVITED, INVITED] });
  for (const bot of bots) await play(bot, game, "join", { invite: game.invite });
  await play(bots[0], game, "quit");
  const rematch = await play(host, game, "rematch");
  expect(rematch.rated).toBe(true);

  await play(host, rematch, "quit");
  await group.owner.patch(`${group.path}/members/${host.id}`, { role: "member" });
  expect((await play(host, rematch, "rematch")).rated).toBe(false);
});

test("the rematch of an invitation that was stored as rated is not rated", async () => {
  const { bots } = await league(2);
  const game = await bots[0].start("tic-tac-toe", { opponents: ["invited"] });
  await api.parlor.db.commit([
    {
      sql: "UPDATE games SET snapshot = replace(snapshot, ?, ?) WHERE id = ?",
      params: ['"rated":false', '"rated":true', game.id],
    },
  ]);
  api.parlor.recentGames.take(game.id);
  await play(bots[1], game, "join", { invite: game.invite });
  expect(changesOf(await play(bots[1], game, "quit"))).toEqual([158, -158]);
  expect((await play(bots[0], game, "rematch")).rated).toBe(false);
});
