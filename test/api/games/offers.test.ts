import { startParlor } from "../../support/parlor";
import { outcome, play, upload } from "../../support/playing";
import { ticTacToe } from "../../support/tables";

let api, ada;
beforeAll(async () => {
  api = await startParlor();
  ada = await api.newPlayer();
});

async function rematchOf(player, { path }) {
  const { actions } = (await player.get(path)).body;
  return [actions, outcome(await player.post(`${path}/rematch`))];
}

describe("a rematch is offered only if it works", () => {
  test.each([
    ["hangman", { answer: "θάλασσα", language: "el" }, [[], "422 no-matching-word"]],
    ["lingo", { answer: "κόσμος", language: "el" }, [[], "422 no-matching-word"]],
    ["hangman", { answer: "a".repeat(40), length: 40 }, [[], "422 no-matching-word"]],
    ["hangman", { answer: "mellow", category: "Moods" }, [["rematch"], "201"]],
    ["tic-tac-toe", { seed: 1 }, [["rematch"], "201"]],
  ])("%s with %j", async (name, options, expected) => {
    const game = await ada.start(name, options);
    expect((await play(ada, game, "quit")).actions).toEqual(expected[0]);
    expect(await rematchOf(ada, game)).toEqual(expected);
  });

  test("after its list is deleted", async () => {
    const { id } = await upload(ada, "comet\norbit\n");
    const game = await ada.start("hangman", { wordListId: id });
    expect((await play(ada, game, "quit")).actions).toEqual(["rematch"]);
    await ada.delete(`/word-lists/${id}`);
    expect(await rematchOf(ada, game)).toEqual([[], "422 no-matching-word"]);
  });

  test("after a player is deleted", async () => {
    const { game, players } = await ticTacToe(api);
    await players[1].delete("/me");
    expect(await rematchOf(players[0], game)).toEqual([[], "409 action-not-allowed"]);
  });
});

test.each([
  [{ seed: 7 }, true],
  [{}, false],
])("an invited player is told in text whether the maker chose: %j", async (options, isTold) => {
  const { game, players } = await ticTacToe(api, options);
  const { text } = await players[1].get(`${game.path}?format=text`);
  expect(text.includes("chose its answer or its seed")).toBe(isTold);
});
