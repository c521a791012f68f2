import { begin, setChallenge } from "../../support/challenges";
import { newGroup, newMember } from "../../support/groups";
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

  const pupil = await newMember(api, group);
  const homework = await setChallenge(group, ["orbit"]);
  await play(pupil, await begin(pupil, homework), "quit");

  return {
    ...hosting,
    startPractice: { id: group.id, token: pupil.token, known: {}, body: { game: "hangman" } },
    updateChallenge: { id: homework.id, token, known: {}, body: { name: "Week 2" } },
    resetChallengeResult: { id: homework.id, token, known: { playerId: pupil.id } },
    pickBonusLetters: { id: wheel.id, token, known: {}, body: { letters: "cdma" } },
    openNextPuzzle: { id: race.id, token, known: {} },
    beginTicTacToe: { id: rematch.id, token, known: {} },
  };
}
