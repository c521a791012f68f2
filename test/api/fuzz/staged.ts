import { setChallenge } from "../../support/challenges";
import { newGroup } from "../../support/groups";
import { play } from "../../support/playing";
import { guestOf, INVITED, local } from "../../support/seating";

/** By operation, the casts that take too many right steps for chance to find. */
export async function stage(api) {
  const group = await newGroup(api);
  const { token } = group.owner;
  const race = await setChallenge(group, undefined, { pace: "host", count: 100 });

  const game = await group.owner.start("tic-tac-toe", { seats: [local("Red"), INVITED] });
  const guest = await guestOf(api, game);
  await play(guest, game, "quit");
  const rematch = await play(guest, game, "rematch");

  return {
    openNextPuzzle: { id: race.id, token, known: {} },
    beginTicTacToe: { id: rematch.id, token, known: {} },
  };
}
