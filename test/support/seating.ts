import { clientOf } from "./parlor";
import { pathOf, play } from "./playing";

export const INVITED = { kind: "invited" };
export const COMPUTER = { kind: "computer" };
export const local = (name) => ({ kind: "local", name });
export const player = ({ id }) => ({ kind: "player", playerId: id });
export const ANYONE = { opponents: ["anyone"] };

export const namesAt = ({ seats }) => seats.map(({ name }) => name);
export const changesOf = ({ seats }) => seats.map(({ ratingChange }) => ratingChange);

let guests = 0;

/** A new player who has joined with the code, as a client. */
export async function guestOf(api, { joinCode }, name = `Guest ${++guests}`) {
  const reply = await clientOf(api.url).post("/join", { joinCode, name });
  if (reply.status !== 200) throw new Error(`Joining gave ${reply.status}: ${reply.text}`);
  return { ...clientOf(api.url, reply.body.player.token), ...reply.body.player };
}

/** A wheel that never takes a turn away, with its host. */
export async function party(api, seats, options = {}) {
  const host = await api.newPlayer("Host");
  return { host, game: await host.start("wheel-of-fortune", { seats, wheel: [500], ...options }) };
}

/** A game that the group's owner has seated these members in. */
export const pair = (group, players, game = "tic-tac-toe", options = {}) =>
  group.owner.start(game, { groupId: group.id, seats: players.map(player), ...options });

export const act = (client, game, action, body?, headers?) =>
  client.post(`${pathOf(game)}/${action}`, body, headers);

export const ratingsIn = async ({ owner, id }, game = "tic-tac-toe") =>
  (await owner.get(`/ratings/${game}?groupId=${id}&limit=100`)).body.items;

/** Leaves a party waiting, a stranger waiting, and a rated game on. The function returned carries on at another server. */
export async function leaveTablesInPlay(api) {
  const { game } = await party(api, [INVITED, INVITED]);
  const [ann, ben, cy] = [
    await api.newPlayer("Ann"),
    await api.newPlayer("Ben"),
    await api.newPlayer(),
  ];
  const meet = async () => {
    const options = { ...ANYONE, first: "x" };
    await ann.start("tic-tac-toe", options);
    return (await ben.post("/games/tic-tac-toe", options)).body;
  };
  const [first] = changesOf(await play(ben, await meet(), "quit"));
  const running = await meet();
  const waiting = await cy.start("tic-tac-toe", ANYONE);

  return async function expectTablesToCarryOn(moved) {
    await guestOf(moved, game);
    expect((await ann.at(moved).get("/me/games?turn=mine")).body.items).toMatchObject([
      { id: running.id },
    ]);
    const [second] = changesOf(await play(ben.at(moved), running, "quit"));
    expect((await moved.get("/ratings/tic-tac-toe")).body.items[0]).toMatchObject({
      name: "Ann",
      rating: 1500 + first + second,
      played: 2,
    });
    expect((await ben.at(moved).post("/games/tic-tac-toe", ANYONE)).body.id).toBe(waiting.id);
  };
}
