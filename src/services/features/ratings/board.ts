import { isRefusal, type Refusal } from "../../../domain/refusal";
import type { Board } from "../../../storage/scores/standings";
import { asMember } from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import { type BoardPage, type BoardRequest, type Ranked, readBoard } from "../scores/rankings";
import { played } from "../scores/scoreboards";
import { inPoints } from "./method";

export interface RatedPlayer {
  readonly rank: number;
  readonly playerId: string;
  readonly name: string;
  readonly rating: number;
  readonly deviation: number;
  readonly played: number;
}

export function ratingsBoard(game: string, groupId: string | null): Board {
  return { groupId, subject: `rating:${game}`, period: "all" };
}

function rowOf(ranked: Ranked): RatedPlayer {
  const { rank, playerId, name, rating, deviation } = ranked;
  const shown = inPoints({ rating: rating ?? 0, deviation: deviation ?? 0 });
  return { rank, playerId, name, ...shown, played: played(ranked).played };
}

export async function getRatings(
  parlor: Parlor,
  caller: Player | null,
  game: string,
  request: BoardRequest & { readonly groupId?: string },
): Promise<BoardPage<RatedPlayer> | Refusal> {
  const { groupId = null } = request;
  const membership = groupId === null ? null : await asMember(parlor, caller, groupId);
  if (isRefusal(membership)) return membership;
  const board = ratingsBoard(game, groupId);
  return readBoard(parlor, board, caller, request, (places) => places.map(rowOf));
}
