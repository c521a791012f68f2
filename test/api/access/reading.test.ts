import { begin, setChallenge } from "../../support/challenges";
import { enrol, newGroup, newMember, newOwner, signIn } from "../../support/groups";
import { startParlor } from "../../support/parlor";
import { pathOf, play } from "../../support/playing";
import { pair } from "../../support/seating";
import { listen, untilOpenStreams, WITH_METRICS } from "../../support/streams";

let api;
beforeAll(async () => (api = await startParlor({ env: WITH_METRICS })));

const WAYS = ["", "?after=0", "/history", "/events", "/image.svg", "/share"];

/** The one status that every way of reading a finished game gives. */
async function statusFor(client, game) {
  const replies = await Promise.all(
    WAYS.map((way) => client.send(way === "/events" ? "HEAD" : "GET", pathOf(game) + way)),
  );
  const statuses = [...new Set(replies.map(({ status }) => status))];
  expect(statuses).toHaveLength(1);
  return statuses[0];
}

const statusesFor = (clients, game) => Promise.all(clients.map((one) => statusFor(one, game)));

async function classroom() {
  const group = await newGroup(api);
  const cards = await enrol(group, "Mira", "Tom");
  const [pupil, classmate] = await Promise.all(cards.map((card) => signIn(api, card.signInCode)));
  return { group, pupil, classmate, outsider: await api.newPlayer() };
}

test("homework is for its pupil and the owners alone", async () => {
  const { group, pupil, classmate, outsider } = await classroom();
  const game = await play(pupil, await begin(pupil, await setChallenge(group, ["comet"])), "quit");
  expect(await statusesFor([api, outsider, classmate, pupil, group.owner], game)).toEqual([
    401, 403, 403, 200, 200,
  ]);
});

test("a managed member's game belongs to their group, even with no groupId", async () => {
  const { group, pupil, classmate, outsider } = await classroom();
  const game = await play(pupil, await pupil.start("hangman"), "quit");
  expect(game.groupId).toBeNull();
  expect(await statusesFor([api, outsider, classmate, pupil, group.owner], game)).toEqual([
    401, 403, 200, 200, 200,
  ]);

  await group.owner.delete(group.path);
  expect(await statusFor(api, game)).toBe(404);
});

test("whoever has left a group can still read their own games in it, and no others", async () => {
  const { group, pupil } = await classroom();
  const member = await newMember(api, group);
  const own = await member.start("hangman", { groupId: group.id });
  const other = await play(pupil, await pupil.start("hangman", { groupId: group.id }), "quit");
  await member.delete(`${group.path}/members/${member.id}`);
  expect([await statusFor(member, own), await statusFor(member, other)]).toEqual([200, 403]);
});

test("any other game is read by its id", async () => {
  const player = await api.newPlayer();
  expect(await statusFor(api, await play(player, await player.start("hangman"), "quit"))).toBe(200);
});

describe("a reader who loses the right", () => {
  test("is sent no later move", async () => {
    const { group, pupil, classmate } = await classroom();
    const member = await newMember(api, group);
    const game = await pair(group, [pupil, classmate]);
    const stream = await listen(member, game);
    await stream.next();

    await group.owner.delete(`${group.path}/members/${member.id}`);
    await play(pupil, game, "move", { row: 1, column: 1 });
    expect(await stream.ending).toBe("closed");
    expect(stream.text()).not.toContain("marked");
  });

  test("is let go though nothing happens in the game", async () => {
    const { group, pupil } = await classroom();
    const second = await newOwner(api, group);
    const game = await begin(pupil, await setChallenge(group, ["comet"]));
    const stream = await listen(pupil, game);
    const poll = second.get(`${pathOf(game)}?after=${game.version}&wait=50`);
    await untilOpenStreams(api, 2);

    await group.owner.patch(`${group.path}/members/${second.id}`, { role: "member" });
    await pupil.delete("/me/tokens/current");
    expect((await poll).status).toBe(403);
    expect(await stream.ending).toBe("closed");
  });
});
