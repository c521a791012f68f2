import { createRecentGames, GAMES_REMEMBERED } from "../../../src/services/core/recent-games";
import { ticTacToe, wheel } from "../../support/tables";
import { clientOf, startParlor } from "../../support/parlor";
import { guessEach, outcome, play } from "../../support/playing";

// `here` never hears that `elsewhere` has moved, so all that it remembers goes stale.
let here, elsewhere;
beforeAll(async () => {
  here = await startParlor();
  elsewhere = await startParlor({ database: here.database });
});
beforeEach(() => jest.spyOn(here.parlor.recentGames, "forgetStale").mockReturnValue());
afterEach(() => jest.restoreAllMocks());

const abroad = (player) => clientOf(elsewhere.url, player.token);
const CENTRE = { row: 2, column: 2 };
const CORNER = { row: 1, column: 1 };

async function staleHangman(letters) {
  const game = await here.start("hangman", { answer: "MELLOW" });
  await guessEach(elsewhere, game, letters);
  expect(here.parlor.recentGames.peek(game.id).version).toBe(1);
  return game;
}

test("a move in a game that this process stored needs no read of it", async () => {
  const { game, players } = await ticTacToe(here);
  const spoil = {
    sql: "UPDATE games SET snapshot = '' WHERE id = ?",
    params: [game.id],
    guard: "row",
  };
  expect(await here.parlor.db.commit([spoil])).toBeNull();
  const moved = await play(players[0], game, "move", CENTRE);
  expect(moved.seats.map(({ name }) => name)).toEqual(["Ada", "Guest 1"]);
  expect((await elsewhere.get(game.path)).body).toEqual(moved);
});

describe("a remembered game that another process has moved on", () => {
  test("loses no move", async () => {
    const game = await guessEach(here, await staleHangman("E"), "L");
    expect(game).toMatchObject({ version: 3, state: { guessedLetters: ["E", "L"] } });
  });

  test("refuses what it would have taken", async () => {
    const { path } = await staleHangman("E");
    expect(outcome(await here.post(`${path}/guess`, { letter: "E" }))).toBe("422 already-guessed");
  });

  test("takes what it would have refused", async () => {
    const { game, players } = await ticTacToe(here);
    await play(abroad(players[0]), game, "move", CENTRE);
    expect((await play(players[1], game, "move", CORNER)).state.board[1][1]).toBe("X");
  });

  test.each([
    ['"1"', "412 stale-version"],
    ['"2"', "200"],
  ])("holds If-Match: %s against the stored version", async (version, expected) => {
    const { path } = await staleHangman("E");
    const reply = await here.post(`${path}/guess`, { letter: "L" }, { "If-Match": version });
    expect(outcome(reply)).toBe(expected);
  });

  test("answers a request that changes nothing with the stored version", async () => {
    const { game, players, invite } = await ticTacToe(here);
    const moved = await play(abroad(players[0]), game, "move", CENTRE);
    expect((await play(players[1], game, "join", { invite })).version).toBe(moved.version);
  });
});

describe("the player of a remembered game, whom another process has deleted,", () => {
  test.each([
    ["move", CENTRE],
    ["hint", undefined],
    ["quit", undefined],
    ["rematch", undefined],
  ])("can't %s", async (action, body) => {
    const { game, players } = await ticTacToe(here);
    await abroad(players[0]).delete("/me");
    expect(outcome(await players[0].post(`${game.path}/${action}`, body))).toBe("401 unauthorized");
  });

  test("can't read, or start a game", async () => {
    const { game, players } = await ticTacToe(here);
    await abroad(players[0]).delete("/me");
    expect(outcome(await players[0].get(game.path))).toBe("401 unauthorized");
    expect(outcome(await players[0].post("/games/hangman"))).toBe("401 unauthorized");
  });

  test("is named in no move, read or replayed reply", async () => {
    const { game, players } = await wheel(here, ["invited", "invited"]);
    const spin = () => players[0].post(`${game.path}/spin`, undefined, { "Idempotency-Key": "k" });
    expect((await spin()).text).toContain("Guest 2");
    await abroad(players[2]).delete("/me");

    const guess = await players[0].post(`${game.path}/guess`, { letter: "C" });
    for (const { status, text } of [guess, await players[0].get(game.path), await spin()]) {
      expect([status, text]).toEqual([200, expect.not.stringContaining("Guest 2")]);
    }
  });
});

describe("what is remembered has a bound", () => {
  test("games", () => {
    const games = createRecentGames();
    for (let n = 0; n <= GAMES_REMEMBERED; n++) games.keep({ id: `${n}`, deadline: null });
    expect([games.peek("0"), games.peek("1")?.id]).toEqual([undefined, "1"]);
  });
});
