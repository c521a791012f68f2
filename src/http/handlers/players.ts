import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuseField } from "../../domain/refusal";
import { visiblePlayer } from "../../services/core/access";
import { listGamesOf } from "../../services/games/list";
import type { Player } from "../../services/core/parlor";
import { deletePlayer } from "../../services/features/players/delete";
import { createPlayer, renameSelf } from "../../services/features/players/players";
import { created, type Handler, type Handlers, noContent, ok, playerOf, urlOf } from "../handler";
import { keyedOf } from "../request/keyed";
import { forIndependent } from "./access";
import { gamesReply } from "./game-replies";
import { pollTurns } from "./live";

const WAIT_NEEDS_TURN = refuseField("/query/wait", message("request.wait-needs-turn"));

function profile(player: Player | Refusal) {
  if (isRefusal(player)) return player;
  const { id, name, createdAt, managedBy } = player;
  return ok({
    id,
    name,
    createdAt: new Date(createdAt).toISOString(),
    managedBy: managedBy ?? undefined,
  });
}

export const playerHandlers: Handlers<
  "createPlayer" | "getPlayer" | "getMe" | "updateMe" | "deleteMe"
> & { listMyGames: Handler<"listMyGames", unknown> } = {
  async createPlayer(call) {
    const { site, body } = call;
    const player = await createPlayer(site.parlor, body.name, keyedOf(call));
    return created(player, undefined, ({ id }) => urlOf(site, `/players/${id}`));
  },

  getPlayer: async ({ site, caller, params }) =>
    profile(await visiblePlayer(site.parlor, caller, params.id)),

  getMe: (call) => profile(playerOf(call)),

  updateMe: forIndependent("rename")(async ({ site, body }, player) =>
    profile(await renameSelf(site.parlor, player, body.name)),
  ),

  deleteMe: forIndependent("delete")(async ({ site }, player) =>
    noContent(await deletePlayer(site.parlor, player)),
  ),

  listMyGames(call) {
    const { turn, wait = 0 } = call.query;
    if (wait > 0 && turn === undefined) return WAIT_NEEDS_TURN;
    const games =
      wait > 0 ? pollTurns(call, wait) : listGamesOf(call.site.parlor, playerOf(call), call.query);
    return games.then((page) => gamesReply(call.say, page));
  },
};
