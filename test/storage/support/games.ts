import { nextMove } from "../../../scripts/lib/moves";
import { pathOf } from "../../support/playing";
import { eventsIn } from "../../support/streams";
import { historyOf } from "../../support/tables";

export const guess = (api, game, letter, headers?) =>
  api.post(`${game.path}/guess`, { letter }, headers);

const lettersOf = (events) => events.flatMap(({ letter }) => letter ?? []).join("");

export const guessedIn = async (api, game) => lettersOf(await historyOf(api, game));

/** The letters that a stream tells of next, up to `version`. */
export const lettersHeard = async (stream, version) =>
  lettersOf(eventsIn(await stream.through(version)));

export function expectUnavailable({ status, headers, body }) {
  expect([status, body.code]).toEqual([503, "unavailable"]);
  expect(Number(headers["retry-after"])).toBeGreaterThan(0);
}

/** `clientFor` gives the client that plays a player's seat, or with null a tokenless one. */
export async function playToTheEnd(start, clientFor) {
  let game = start;
  while (game.status === "active") {
    const { action, body } = nextMove(game);
    const mover = clientFor(game.seats[game.turn].playerId ?? game.seats[0].playerId);
    const reply = await mover.post(`${pathOf(game)}/${action}`, body);
    expect(reply.body).toMatchObject({ version: game.version + 1 });
    game = reply.body;
  }
  return game;
}

/** Wins games until `stop`. `acknowledged` grows with each. */
export function keepBusy(api, clients) {
  const acknowledged = [];
  let isStopped = false;
  const playing = Array.from({ length: clients }, async () => {
    while (!isStopped) {
      const game = await api.start("hangman", { answer: "MELLOW" });
      for (const letter of "MELOW") expect((await guess(api, game, letter)).status).toBe(200);
      acknowledged.push(game);
    }
  });
  async function stop() {
    isStopped = true;
    await Promise.all(playing);
  }
  return { acknowledged, stop };
}
