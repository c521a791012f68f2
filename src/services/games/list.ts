import type { Shown } from "../../domain/match/public-game";
import type { Refusal } from "../../domain/refusal";
import { type GameFilter, type GameList, readGames } from "../../storage/games/lists";
import type { Ownership } from "../core/access";
import type { Parlor, Player } from "../core/parlor";
import { type Page, type PageRequest, readNewestFirst } from "../core/paging";
import { present } from "./present";

export type ListRequest = GameFilter & PageRequest;
export type ListedGame = Shown & { readonly id: string };

export function listGamesOf(parlor: Parlor, caller: Player, request: ListRequest) {
  return listGames(parlor, { of: "player", id: caller.id }, caller, request);
}

export function listGamesIn(
  parlor: Parlor,
  caller: Player,
  { group }: Ownership,
  request: ListRequest,
) {
  return listGames(parlor, { of: "group", id: group.id }, caller, { ...request, turn: undefined });
}

function listGames(
  parlor: Parlor,
  list: GameList,
  caller: Player,
  request: ListRequest,
): Promise<Page<ListedGame> | Refusal> {
  return readNewestFirst(request, async (before, count) => {
    const games: ListedGame[] = [];
    for (const change of await readGames(parlor.db, list, request, before, count)) {
      games.push({ id: change.match.id, ...(await present(parlor, change, caller)) });
    }
    return games;
  });
}
