import type { Shown } from "../../domain/match/public-game";
import { message } from "../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import type { Parlor } from "../core/parlor";
import { type GameRequest, getGame } from "./read";

/** A finished game, with all of its events. */
export async function getGameToShare(
  parlor: Parlor,
  request: GameRequest,
): Promise<Shown | Refusal> {
  const shown = await getGame(parlor, request, 0);
  if (isRefusal(shown) || shown.game.status === "finished") return shown;
  return refuse("game-not-over", message("share.not-over"));
}
