import { engineNamed } from "../../domain/games/registry";
import { shareText } from "../../domain/match/narration";
import { isRefusal, type Refusal, refuse } from "../../domain/refusal";
import type { Parlor } from "../core/parlor";
import { type GameRequest, getGame } from "./read";

export async function getShareText(
  parlor: Parlor,
  request: GameRequest,
): Promise<string | Refusal> {
  const shown = await getGame(parlor, request, 0);
  if (isRefusal(shown)) return shown;
  const { game, scene } = shown;
  if (game.status !== "finished")
    return refuse("game-not-over", "Finish this game before you share it.");
  return shareText(engineNamed(game.game), scene, game.events, game.challenge?.puzzle);
}
