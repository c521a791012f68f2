import { type Period, periodKey } from "../../../domain/calendar";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { asMember } from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import { type BoardPage, type BoardRequest, type Ranked, readBoard } from "./rankings";
import { type GamesPlayed, played } from "./scoreboards";

export interface Ranking extends GamesPlayed {
  readonly rank: number;
  readonly playerId: string;
  readonly name: string;
  readonly points: number;
}

function rankingOf(ranked: Ranked): Ranking {
  const { rank, playerId, name, points } = ranked;
  return { rank, playerId, name, points, ...played(ranked) };
}

export async function getLeaderboard(
  parlor: Parlor,
  caller: Player | null,
  game: string,
  request: BoardRequest & { readonly period?: Period; readonly groupId?: string },
): Promise<BoardPage<Ranking> | Refusal> {
  const { groupId = null } = request;
  const membership = groupId === null ? null : await asMember(parlor, caller, groupId);
  if (isRefusal(membership)) return membership;
  const period = periodKey(request.period ?? "all", parlor.now(), membership?.group.timeZone);
  const board = { groupId, subject: game, period };
  return readBoard(parlor, board, caller, request, (places) => places.map(rankingOf));
}
