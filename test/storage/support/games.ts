import { get } from "node:http";
import { createInterface } from "node:readline";
import { nextMove, pathOf } from "../../../scripts/lib/moves";
import { atTheEnd } from "../../support/database";

export const guess = (api, game, letter, headers?) =>
  api.post(`${game.path}/guess`, { letter }, headers);

export async function guessedIn(api, game) {
  const { body } = await api.get(`${game.path}/history`);
  return lettersOf(body.events);
}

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

/** Opens a game's stream. The array returned grows with the events that arrive. */
export function follow(api, game) {
  const events = [];
  return new Promise((resolve, reject) => {
    const request = get(`${api.url}${game.path}/events`, (response) => {
      createInterface(response)
        .on("error", reject)
        .on("line", (line) => {
          if (line.startsWith("data: ")) events.push(...JSON.parse(line.slice(6)).events);
          resolve(events);
        });
    }).on("error", reject);
    atTheEnd(() => request.destroy());
  });
}

export const lettersOf = (events) => events.flatMap(({ letter }) => letter ?? []).join("");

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
