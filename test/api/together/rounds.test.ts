import { startParlor } from "../../support/parlor";
import { outcome, play } from "../../support/playing";
import { historyOf, resultsOf, seated, typesOf, wheel, WRONG } from "../../support/tables";

const ANSWERS = ["TOP HAT", "TEA TRAY", "HOT TEA", "TREE TRUNK", "TENNIS MATCH"];

let api, wordListId;
beforeAll(async () => {
  api = await startParlor();
  const file = ANSWERS.map((answer, index) => `${answer},clue ${index}`).join("\n");
  const owner = await api.newPlayer();
  const path = "/word-lists?name=Rounds&columns=answer,clue&header=false";
  wordListId = (await owner.post(path, file, { "Content-Type": "text/csv" })).body.id;
});

const inRounds = (rounds, opponents) =>
  seated(api, "wheel-of-fortune", { wordListId, wheel: [500], rounds, opponents });
const solve = (player, game) =>
  play(player, game, "solve", { answer: ANSWERS[game.state.clue.at(-1)] });
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

/** Every answer has two Ts, so this earns $1000. */
async function earn(player, game) {
  await play(player, game, "spin");
  return play(player, game, "guess", { letter: "T" });
}

describe("the turn passes", () => {
  test("on a missed consonant, a missed vowel and a wrong solve, but not on a hit", async () => {
    const { game, players } = await wheel(api, ["invited"]);
    const [ada, ben] = players;
    expect(await earn(ada, game)).toMatchObject({ turn: 0, state: { winnings: [1000, 0] } });
    expect((await play(ada, game, "buy-vowel", { letter: "U" })).turn).toBe(1);
    await play(ben, game, "spin");
    expect((await play(ben, game, "guess", { letter: "Z" })).turn).toBe(0);
    const passed = await play(ada, game, "solve", WRONG);
    expect(passed).toMatchObject({ status: "active", turn: 1, state: { winnings: [750, 0] } });
    expect(passed.events.at(-1)).toMatchObject({ type: "turn-passed", seat: 1 });
  });

  test.each(["bankrupt", "lose-a-turn"])("on %s", async (wedge) => {
    const options = { wheel: [...Array(47).fill(wedge), 500], seed: "pass" };
    const { game, players } = await wheel(api, ["invited"], options);
    expect((await play(players[0], game, "spin")).events).toMatchObject([
      { type: "spun", seat: 0, value: wedge },
      { type: "turn-passed", seat: 1 },
    ]);
  });
});

describe("rounds", () => {
  test("five rounds repeat no puzzle, rotate the opening seat, and go to most rounds solved", async () => {
    const table = await inRounds(5, ["invited", "invited", "invited"]);
    let { game } = table;
    const openers = [];
    while (game.status === "active") {
      expect(game.state.answer).toBeNull();
      openers.push(game.turn);
      game = await solve(table.players[game.turn], game);
    }
    expect(openers).toEqual([0, 1, 2, 3, 0]);
    const ended = ofType(await historyOf(api, game), "round-ended");
    expect(ended.map(({ answer }) => answer).sort()).toEqual(ANSWERS.toSorted());
    expect(resultsOf(game)).toEqual(["won", "lost", "lost", "lost"]);
  });

  test("only the solver banks, winnings restart, and money beats rounds solved", async () => {
    const { game: first, players } = await inRounds(3, ["invited"]);
    const [ada, ben] = players;
    await earn(ada, first);
    await play(ada, first, "solve", WRONG);
    const second = await solve(ben, first);
    expect(second.state).toMatchObject({ round: 2, winnings: [0, 0], banked: [0, 0] });
    const third = await solve(ben, second);
    await earn(ada, third);
    const ended = await solve(ada, third);
    expect(ended.state.banked).toEqual([1000, 0]);
    expect(resultsOf(ended)).toEqual(["won", "lost"]);
  });

  test("equal money and rounds draw", async () => {
    const { game, players } = await inRounds(2, ["invited", "invited"]);
    const ended = await solve(players[1], await solve(players[0], game));
    expect(resultsOf(ended)).toEqual(["drawn", "drawn", "lost"]);
  });

  test("a seat that quits can't win with what it banked, and opens no round", async () => {
    const { game: first, players } = await inRounds(4, ["invited", "invited"]);
    await earn(players[0], first);
    await solve(players[0], first);
    let game = await play(players[0], first, "quit");
    const openers = [];
    for (; game.status === "active"; game = await solve(players[game.turn], game)) {
      openers.push(game.turn);
    }
    expect(openers).toEqual([1, 2, 1]);
    expect(resultsOf(game)).toEqual(["lost", "won", "lost"]);
  });

  test("a list with too few puzzles is refused rather than repeated", async () => {
    const owner = await api.newPlayer();
    const list = await owner.post("/word-lists?name=Short", ["TOP HAT", "TEA TRAY"]);
    const reply = await api.post("/games/wheel-of-fortune", {
      wordListId: list.body.id,
      rounds: 3,
    });
    expect(outcome(reply)).toBe("422 no-matching-word");
  });
});

describe("computer contestants", () => {
  const replies = [];
  let history;

  // The person only passes, so that the computers play all five rounds.
  beforeAll(async () => {
    const options = { opponents: ["computer", "computer"], rounds: 5, seed: "contestants" };
    replies.push(await api.start("wheel-of-fortune", options));
    while (replies.at(-1).status === "active") {
      replies.push(await play(api, replies[0], "solve", WRONG));
    }
    history = await historyOf(api, replies[0]);
  });

  test("play their whole turns within the person's move, as one version", () => {
    expect(replies.map(({ turn }) => turn)).toEqual([...Array(replies.length - 1).fill(0), null]);
    expect(replies.map(({ version }) => version)).toEqual(replies.map((_, index) => index + 1));
    expect(replies.flatMap(({ events }) => events)).toEqual(history);
  });

  test("move only on their turn, and spin before each consonant", () => {
    let turn = 0;
    history.forEach((event, index) => {
      if (event.type === "turn-passed") turn = event.seat;
      else if ("seat" in event) expect(event.seat).toBe(turn);
      if (event.type === "letter-guessed") expect(history[index - 1].type).toBe("spun");
    });
    expect(typesOf(history).at(-1)).toBe("game-ended");
  });

  test("buy vowels, sometimes miss, and solve", () => {
    const theirs = history.filter(({ seat }) => seat > 0);
    expect(typesOf(theirs)).toContain("vowel-bought");
    expect(ofType(theirs, "letter-guessed").map(({ positions }) => positions)).toContainEqual([]);
    expect(ofType(theirs, "solve-tried").map(({ correct }) => correct)).toContain(true);
    expect(new Set(ofType(theirs, "round-ended").map(({ answer }) => answer)).size).toBe(5);
  });

  test("see only the board: they open alike on two answers that look alike", async () => {
    async function opening(answer) {
      const options = { answer, opponents: ["computer"], wheel: [500], seed: "alike" };
      const { events } = await play(
        api,
        await api.start("wheel-of-fortune", options),
        "solve",
        WRONG,
      );
      return ofType(events, "letter-guessed")[0].letter;
    }
    expect(await opening("TEST RUNS")).toBe(await opening("JAZZ BUFF"));
  });
});
