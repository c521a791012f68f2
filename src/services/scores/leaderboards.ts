import { type Period, periodKey } from "../../domain/calendar";
import type { Refusal } from "../../domain/refusal";
import { readStandings } from "../../storage/queries/scores";
import { END_OF_IDS, isId } from "../support/ids";
import { BAD_CURSOR, type Page, type PageRequest, readPage } from "../support/paging";
import type { Parlor } from "../parlor";
import { type Played, played } from "./scoreboards";

export interface Ranking extends Played {
  readonly rank: number;
  readonly playerId: string;
  readonly name: string;
  readonly points: number;
}

/** Where a page ended. It carries the rank along, so that no page has to count those above it. */
interface Bookmark {
  readonly playerId: string;
  readonly points: number;
  readonly rank: number;
  readonly listed: number;
}

const TOP: Bookmark = { playerId: END_OF_IDS, points: Number.MAX_SAFE_INTEGER, rank: 0, listed: 0 };

function makeCursor({ playerId, points, rank, listed }: Bookmark): string {
  return [playerId, points, rank, listed].join("-");
}

function parseCursor(cursor: string): Bookmark | null {
  const [, playerId = "", points, rank, listed] =
    /^(\w+)-(\d{1,15})-([1-9]\d{0,8})-(\d{1,9})$/.exec(cursor) ?? [];
  if (!isId(playerId)) return null;
  return { playerId, points: Number(points), rank: Number(rank), listed: Number(listed) };
}

export async function getLeaderboard(
  { db, now }: Parlor,
  game: string,
  request: PageRequest & { readonly period?: Period },
): Promise<Page<Ranking> | Refusal> {
  const start = request.cursor === undefined ? TOP : parseCursor(request.cursor);
  if (!start) return BAD_CURSOR;
  const period = periodKey(request.period ?? "all", now());

  const readRankings = async (count: number) => {
    let above: Pick<Bookmark, "points" | "rank"> = start;
    return (await readStandings(db, game, period, start, count)).map((standing, index) => {
      const { playerId, name, points } = standing;
      above = points === above.points ? above : { points, rank: start.listed + index + 1 };
      return { rank: above.rank, playerId, name, points, ...played(standing) };
    });
  };
  return readPage(request, readRankings, (last, size) =>
    makeCursor({ ...last, listed: start.listed + size }),
  );
}
