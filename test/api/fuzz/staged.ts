import { setChallenge } from "../../support/challenges";
import { newGroup } from "../../support/groups";
import { play } from "../../support/playing";
import { guestOf, INVITED, local } from "../../support/seating";

const GAMES = {
  hangman: "Hangman",
  "wheel-of-fortune": "WheelOfFortune",
  "tic-tac-toe": "TicTacToe",
  lingo: "Lingo",
};

/** By operation, the casts that take too many right steps for chance to find. */
export async function stage(api) {
  const group = await newGroup(api);
  const { token } = group.owner;
  const race = await setChallenge(group, undefined, { pace: "host", count: 100 });

  const game = await group.owner.start("tic-tac-toe", { seats: [local("Red"), INVITED] });
  const guest = await guestOf(api, game);
  await play(guest, game, "quit");
  const rematch = await play(guest, game, "rematch");

  const hosted = async (name, seats, options = {}) => {
    const { id } = await group.owner.start(name, { seats, ...options });
    return { id, token, known: {} };
  };
  const teams = [local("Red"), local("Blue")];
  const hosting = {};
  for (const [name, Name] of Object.entries(GAMES)) {
    hosting[`cancel${Name}`] = await hosted(name, teams);
    hosting[`leave${Name}`] = { ...(await hosted(name, teams)), body: { seat: 1 } };
    if (name === "tic-tac-toe") continue;
    hosting[`skip${Name}`] = await hosted(name, teams);
    hosting[`begin${Name}`] = await hosted(name, [...teams, INVITED]);
  }

  const puzzles = [{ answer: "Party hats" }, { answer: "Birthday cake" }];
  const wheel = await group.owner.start("wheel-of-fortune", { puzzles, bonusRound: true });
  await play(group.owner, wheel, "solve", puzzles[0]);

  return {
    ...hosting,
    pickBonusLetters: { id: wheel.id, token, known: {}, body: { letters: "cdma" } },
    openNextPuzzle: { id: race.id, token, known: {} },
    beginTicTacToe: { id: rematch.id, token, known: {} },
  };
}
