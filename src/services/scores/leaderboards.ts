import { type Period, periodKey } from "../../domain/calendar";
import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Parlor } from "../parlor";
import type { Page, PageRequest } from "../support/paging";
import { type Ranked, readRankings } from "./rankings";
import { type Played, played } from "./scoreboards";

export interface Ranking extends Played {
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
  game: string,
  request: PageRequest & { readonly period?: Period },
): Promise<Page<Ranking> | Refusal> {
  const period = periodKey(request.period ?? "all", parlor.now());
  const page = await readRankings(parlor, { groupId: null, subject: game, period }, request);
  return isRefusal(page) ? page : { ...page, items: page.items.map(rankingOf) };
}
