import { document } from "../../support/contract";
import { clientOf, startParlor } from "../../support/parlor";
import { outcome, pathOf, play } from "../../support/playing";
import { listen } from "../../support/streams";
import { PHRASE, read, seated, ticTacToe, wheel, X_WINS } from "../../support/tables";

const BODIES = {
  hangman: { guess: { letter: "T" }, solve: { answer: PHRASE } },
  "wheel-of-fortune": {
    guess: { letter: "T" },
    "buy-vowel": { letter: "A" },
    pick: { letters: "CDMA" },
    solve: { answer: PHRASE },
  },
  "tic-tac-toe": { move: X_WINS[0] },
  lingo: { guess: { word: "AGAIN" } },
};
const SHARED_ACTIONS = ["hint", "quit", "rematch", "join", "start", "leave", "skip", "cancel"];

/** Read from the contract, so that a new action is tried too. */
const actionsOf = (game) =>
  Object.entries(document.paths)
    .filter(([path, { post }]) => post && path.startsWith(`/games/${game}/{id}/`))
    .map(([path]) => path.split("/").at(-1));

let api, outsiders, elsewhere;
beforeAll(async () => {
  api = await startParlor();
  elsewhere = await ticTacToe(api);
  const deleted = await api.newPlayer();
  await deleted.delete("/me");
  outsiders = [
    ["a spectator", api, "401 unauthorized"],
    ["a wrong token", clientOf(api.url, "parlor_wrong"), "401 unauthorized"],
    ["a deleted player", deleted, "401 unauthorized"],
    ["a player of no game", await api.newPlayer(), "403 forbidden"],
    ["another game's maker", elsewhere.players[0], "403 forbidden"],
    ["another game's guest", elsewhere.players[1], "403 forbidden"],
  ];
});

function attempt(client, game, action, headers?) {
  const body = action === "join" ? { invite: elsewhere.invite } : BODIES[game.game][action];
  return client.post(`${pathOf(game)}/${action}`, body, headers);
}

const stages = {
  async waiting(name) {
    return (await api.newPlayer()).start(name, { opponents: ["invited"] });
  },
  active: async (name) => (await seated(api, name)).game,
  async "waiting for a rematch"(name) {
    const { game, players } = await seated(api, name);
    await play(players[0], game, "quit");
    return play(players[0], game, "rematch");
  },
  async finished(name) {
    const { game, players } = await seated(api, name);
    return play(players[0], game, "quit");
  },
  "on one device": async (name) => (await api.newPlayer()).start(name, { opponents: ["local"] }),
  alone: async (name) => (await api.newPlayer()).start(name),
};

test.each(Object.keys(BODIES).flatMap((name) => Object.keys(stages).map((stage) => [name, stage])))(
  "%s, %s: no outsider can take any action",
  async (name, stage) => {
    const game = await stages[stage](name);
    const before = await read(api, game);
    expect(actionsOf(name)).toEqual(expect.arrayContaining(SHARED_ACTIONS));
    for (const action of actionsOf(name)) {
      const tries = outsiders.map(async ([who, client]) => {
        return [who, action, outcome(await attempt(client, game, action))];
      });
      expect(await Promise.all(tries)).toEqual(outsiders.map(([who, , no]) => [who, action, no]));
    }
    expect(await read(api, game)).toEqual(before);
  },
);

test.each(Object.keys(BODIES))(
  "%s: the seat not on turn can't move, and quits only for itself",
  async (name) => {
    const { game, players } = await seated(api, name);
    const moves = actionsOf(name).filter((action) => !SHARED_ACTIONS.includes(action));
    for (const action of moves) {
      expect(outcome(await attempt(players[1], game, action))).toBe("409 not-your-turn");
    }
    const { events } = await play(players[1], game, "quit");
    expect(events[0]).toEqual({ version: 3, type: "quit", seat: 1, reason: "asked" });
  },
);

test("a player who has quit can do nothing more, nor take a seat again", async () => {
  const { game, players, invite } = await wheel(api, ["invited", "invited"]);
  const left = await play(players[0], game, "quit");
  for (const action of actionsOf(game.game).filter((action) => action !== "join")) {
    expect((await attempt(players[0], game, action)).status).toBe(409);
  }
  expect(await play(players[0], game, "join", { invite })).toEqual(left);
});

test("a player's Idempotency-Key replays nothing for anyone else", async () => {
  const { game, players } = await ticTacToe(api);
  const key = { "Idempotency-Key": "first-move" };
  expect((await attempt(players[0], game, "move", key)).status).toBe(200);
  for (const [, client, refusal] of outsiders) {
    expect(outcome(await attempt(client, game, "move", key))).toBe(refusal);
  }
  expect(outcome(await attempt(players[1], game, "move", key))).toBe("422 cell-taken");
});

describe("the invite", () => {
  const KEY = { "Idempotency-Key": "joining" };
  let ada, guest, game, invite;
  beforeAll(async () => {
    [ada, guest] = [await api.newPlayer(), await api.newPlayer()];
    game = await ada.start("wheel-of-fortune", { opponents: ["invited", "invited"] });
    ({ invite } = game);
    await ada.post(`${game.path}/join`, { invite }, KEY);
    await guest.post(`${game.path}/join`, { invite }, KEY);
  });

  /** The names of the ways of asking that show the invite to `client`. */
  async function placesShownTo(client, secret = invite) {
    const { path } = game;
    const replies = {
      json: await client.get(path),
      text: await client.get(`${path}?format=text`),
      accept: await client.get(path, { Accept: "text/plain" }),
      poll: await client.get(`${path}?after=0`),
      timedOut: await client.get(`${path}?after=2&wait=0`),
      history: await client.get(`${path}/history`),
      picture: await client.get(`${path}/image.svg`),
      list: await client.get("/me/games"),
      maker: await client.get(`/players/${ada.id}`),
      refusal: await client.post(`${path}/spin`),
      join: await client.post(`${path}/join`, { invite: "a-guess" }),
    };
    const stream = await listen(client, game, { query: "?after=0" });
    replies.stream = await stream.next();
    stream.close();
    return Object.keys(replies).filter((name) => JSON.stringify(replies[name]).includes(secret));
  }

  test("is shown to the maker wherever the game is", async () => {
    const places = ["json", "text", "accept", "poll", "timedOut", "list", "join", "stream"];
    expect(await placesShownTo(ada)).toEqual(places);
    expect(await placesShownTo(ada, game.joinCode)).toEqual(places);
  });

  test("is shown to nobody else, not even a guest who used it", async () => {
    for (const client of [api, guest, ...elsewhere.players]) {
      expect(await placesShownTo(client)).toEqual([]);
      expect(await placesShownTo(client, game.joinCode)).toEqual([]);
    }
  });

  test.each(["json", "text"])("is replayed as %s only to the maker", async (format) => {
    const replay = (client) => client.post(`${game.path}/join?format=${format}`, { invite }, KEY);
    expect((await replay(ada)).text).toContain(invite);
    expect(await replay(guest)).toMatchObject({
      status: 200,
      text: expect.not.stringContaining(invite),
    });
  });

  test("is not in the log", () => {
    expect(api.logLines.join("")).toContain("/join");
    expect(api.logLines.join("")).not.toContain(invite);
  });

  test("doesn't follow a change from the maker's stream into another's", async () => {
    const fresh = await ada.start("wheel-of-fortune", { opponents: ["invited", "invited"] });
    const [hers, theirs] = [await listen(ada, fresh), await listen(api, fresh)];
    await play(guest, fresh, "join", { invite: fresh.invite });
    expect((await hers.through(2)).at(-1).invite).toBe(fresh.invite);
    await theirs.through(2);
    expect(theirs.text()).not.toContain(fresh.invite);
  });
});
