import { startParlor } from "../../support/parlor";
import { outcome, pathOf, play } from "../../support/playing";
import { historyOf, read, resultsOf, ticTacToe, totalOf, wheel } from "../../support/tables";

let api;
beforeAll(async () => (api = await startParlor()));

const readyOf = ({ seats }) => seats.map(({ ready }) => ready);

/** A game that the guest has lost. */
async function finished(options = {}) {
  const table = await ticTacToe(api, options);
  return { ...table, game: await play(table.players[1], table.game, "quit") };
}

test("a rematch waits until each player has asked for it on the old game", async () => {
  const { game, players } = await finished({ turnSeconds: 600 });
  const [ada, ben] = players;
  const asked = await ben.post(`${pathOf(game)}/rematch`);
  const next = asked.body;
  expect(asked.status).toBe(201);
  expect(next).toMatchObject({
    status: "waiting",
    turn: null,
    actions: ["start", "leave", "quit"],
    deadline: null,
  });
  expect(readyOf(next)).toEqual([false, true]);
  expect(await read(ada, next)).not.toHaveProperty("invite");
  expect(await read(ada, game)).toMatchObject({
    rematchId: next.id,
    events: [{ version: game.version + 1, type: "rematch-made", rematchId: next.id }],
  });

  expect(await ben.post(`${pathOf(game)}/rematch`)).toMatchObject({ status: 200, body: next });
  const early = await ben.post(`${pathOf(next)}/move`, { row: 1, column: 1 });
  expect(outcome(early)).toBe("409 game-not-started");

  const agreed = await ada.post(`${pathOf(game)}/rematch`);
  expect(agreed.status).toBe(200);
  expect(agreed.body).toMatchObject({
    id: next.id,
    status: "active",
    deadline: expect.any(String),
    options: { first: "random", turnSeconds: 600 },
    seats: [
      { playerId: ada.id, ready: true, scoreboard: { won: 1, lost: 0 } },
      { playerId: ben.id, ready: true, scoreboard: { won: 0, lost: 1 } },
    ],
  });
  expect((await historyOf(api, next)).filter(({ type }) => type === "joined")).toEqual([
    { version: 1, type: "joined", seat: 1 },
    { version: 2, type: "joined", seat: 0 },
  ]);
});

test("the other player's asking doesn't make an If-Match stale", async () => {
  const { game, players } = await finished();
  const ask = (player) =>
    player.post(`${pathOf(game)}/rematch`, undefined, { "If-Match": `"${game.version}"` });
  expect([(await ask(players[0])).status, (await ask(players[1])).status]).toEqual([201, 200]);
});

test("quitting the new game declines, costs nothing, and leaves the series open", async () => {
  const { game, players } = await finished();
  const [ada, ben] = players;
  const next = await play(ada, game, "rematch");
  const declined = await play(ben, next, "quit");
  expect(declined.status).toBe("finished");
  expect(resultsOf(declined)).toEqual([null, null]);
  expect((await totalOf(ben)).played).toBe(1);
  expect(await play(ben, game, "rematch")).toEqual(declined);

  await play(ben, next, "rematch");
  const third = await play(ada, next, "rematch");
  expect(third.status).toBe("active");
  expect(third.seats[0].scoreboard).toEqual({ won: 1, lost: 0, drawn: 0 });
});

test("computers and local seats need not agree, but a player who quit early must", async () => {
  // The computer sits where the turn never comes, since it might solve the puzzle.
  const { game, players } = await wheel(api, ["invited", "local", "computer", "invited"]);
  const [ada, ben, cy] = players;
  await play(ben, game, "quit");
  expect(outcome(await ben.post(`${game.path}/rematch`))).toBe("409 game-not-over");
  for (const player of [cy, ada, ada]) await play(player, game, "quit");

  expect(readyOf(await play(cy, game, "rematch"))).toEqual([false, false, true, true, true]);
  expect((await play(ada, game, "rematch")).status).toBe("waiting");
  expect((await play(ben, game, "rematch")).status).toBe("active");
});

test("a rematch on one device starts at once", async () => {
  const game = await api.start("tic-tac-toe", { opponents: ["local"] });
  await play(api, game, "quit");
  expect((await play(api, game, "rematch")).status).toBe("active");
});

test("the rematch of a game that nobody joined has an invite of its own", async () => {
  const [ada, ben] = [await api.newPlayer(), await api.newPlayer()];
  const game = await ada.start("tic-tac-toe", { opponents: ["invited"] });
  await play(ada, game, "quit");
  const next = await play(ada, game, "rematch");
  const stale = await ben.post(`${pathOf(next)}/join`, { invite: game.invite });
  expect(outcome(stale)).toBe("403 forbidden");
  expect((await play(ben, next, "join", { invite: next.invite })).status).toBe("active");
});
