import { isRefusal } from "../../domain/refusal";
import { getLeaderboard } from "../../services/scores/leaderboards";
import { deletePlayer } from "../../services/players/delete";
import { listGamesOf } from "../../services/games/list";
import type { Player } from "../../services/parlor";
import { createPlayer, getPlayer } from "../../services/players/players";
import { getScoreboard } from "../../services/scores/scoreboards";
import { leaderboardText, scoreboardText } from "../response/console-text";
import { type Handler, type Handlers, ok, playerOf, urlOf } from "../handler";
import { keyedOf } from "../request/keyed";

const profileOf = ({ id, name, createdAt }: Player) => ({
  id,
  name,
  createdAt: new Date(createdAt).toISOString(),
});

export const playerHandlers: Handlers<
  "createPlayer" | "getPlayer" | "getMe" | "deleteMe" | "getScoreboard" | "getLeaderboard"
> & { listMyGames: Handler<"listMyGames", unknown> } = {
  async createPlayer(call) {
    const { site, body } = call;
    const player = await createPlayer(site.parlor, body.name, keyedOf(call));
    if (isRefusal(player)) return player;
    const { id, name, token } = player;
    return {
      status: 201,
      headers: { Location: urlOf(site, `/players/${id}`) },
      json: { id, name, token },
    };
  },

  async getPlayer({ site, params }) {
    const player = await getPlayer(site.parlor, params.id);
    return isRefusal(player) ? player : ok(profileOf(player));
  },

  getMe: (call) => ok(profileOf(playerOf(call))),

  deleteMe: async (call) =>
    (await deletePlayer(call.site.parlor, playerOf(call))) ?? { status: 204 },

  listMyGames: async (call) => ok(await listGamesOf(call.site.parlor, playerOf(call), call.query)),

  getScoreboard: async ({ site, params }) =>
    ok(await getScoreboard(site.parlor, params.id), scoreboardText),

  getLeaderboard: async ({ site, params, query }) =>
    ok(await getLeaderboard(site.parlor, params.game, query), leaderboardText),
};
