import { api, dataOf } from "./client";
import { startGame } from "./games";
import type { Game } from "./types";

/** Asks for as many strangers, with the same options. */
export const searchAgain = ({ game, options, seats }: Game) =>
  startGame(game, {
    ...withoutNulls(options),
    opponents: seats.slice(1).map(() => "anyone" as const),
  });

const withoutNulls = (options: object) =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));

/** If-Match keeps this from giving up a game that has just begun. The request outlives its tab. */
export function abandonSearch({ game, id, version }: Game): Promise<Game> {
  const params = { path: { id }, header: { "If-Match": `"${version}"` } };
  // A closing tab has no time for what the client's own `fetch` does first.
  return dataOf(api.POST(`/games/${game}/{id}/quit`, { params, keepalive: true, fetch }));
}
