import { startParlor } from "../../support/parlor";
import { GAMES, outcome } from "../../support/playing";

let api, ada;
beforeAll(async () => {
  api = await startParlor();
  ada = await api.newPlayer();
});

test.each(GAMES)(
  "%s with hints: false is still ranked, and gives none in its series",
  async (game) => {
    const first = (await ada.post(`/games/${game}`, { hints: false })).body;
    expect(first.ranked).toBe(true);
    expect(first.actions).not.toContain("hint");
    const path = `/games/${game}/${first.id}`;
    expect(outcome(await ada.post(`${path}/hint`))).toBe("409 action-not-allowed");
    await ada.post(`${path}/quit`);
    const rematch = (await ada.post(`${path}/rematch`)).body;
    expect(outcome(await ada.post(`/games/${game}/${rematch.id}/hint`))).toBe(
      "409 action-not-allowed",
    );
  },
);

test("a daily puzzle takes it, and a seed gives the same word with it", async () => {
  const today = (await ada.get("/me")).body.createdAt.slice(0, 10);
  const daily = await ada.post("/games/lingo", { daily: today, hints: false });
  expect(daily.body.actions).toEqual(["guess", "quit"]);

  async function answerOf(options) {
    const { path } = await api.start("hangman", { seed: 7, ...options });
    return (await api.post(`${path}/quit`)).body.state.answer;
  }
  expect(await answerOf({ hints: false })).toBe(await answerOf({}));
});

test("hints: true gives none to a game between players", async () => {
  const bob = await api.newPlayer();
  const { id, invite } = (
    await ada.post("/games/tic-tac-toe", { opponents: ["invited"], hints: true })
  ).body;
  const joined = await bob.post(`/games/tic-tac-toe/${id}/join`, { invite });
  expect(joined.body.actions).toEqual(["move", "quit"]);
});
