import type { PublicGame } from "../../domain/match/public-game";
import type { Refusal } from "../../domain/refusal";
import { type GameFilter, readGamesOf } from "../../storage/queries/games";
import { type Page, type PageRequest, readNewestFirst } from "../support/paging";
import type { Parlor, Player } from "../parlor";
import { present } from "./present";

export function listGamesOf(
  parlor: Parlor,
  caller: Player,
  request: GameFilter & PageRequest,
): Promise<Page<PublicGame> | Refusal> {
  return readNewestFirst(request, async (before, count) => {
    const games: PublicGame[] = [];
    for (const change of await readGamesOf(parlor.db, caller.id, request, before, count)) {
      games.push((await present(parlor, change, caller)).game);
    }
    return games;
  });
}
