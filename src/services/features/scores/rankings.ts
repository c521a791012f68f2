import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../../domain/refusal";
import {
  type Board,
  countAbove,
  findStanding,
  type Place,
  readStandings,
  type Standing,
} from "../../../storage/scores/standings";
import type { Parlor, Player } from "../../core/parlor";
import { END_OF_IDS, isId } from "../../core/ids";
import { BAD_CURSOR, type Page, type PageRequest, readPage } from "../../core/paging";

export interface Ranked extends Standing {
  readonly rank: number;
}

export interface BoardRequest extends PageRequest {
  readonly me?: boolean;
}

/** `me` is there when it was asked for: the caller's row, wherever it ranks. */
export interface BoardPage<Row> extends Page<Row> {
  readonly me?: Row | null;
}

/** Where a page ended. It carries the rank along, so that no page has to count those above it. */
interface Bookmark extends Place {
  readonly rank: number;
  readonly listed: number;
}

const TOP = {
  playerId: END_OF_IDS,
  points: Number.MAX_SAFE_INTEGER,
  tiebreak: 0,
  rank: 0,
  listed: 0,
};
const CURSOR = /^(\w+)-(-?\d{1,15})-([1-9]\d{0,8})-(\d{1,9})(-\d{1,15})?$/;

// A tiebreak is never above 0, so its minus sign serves as the separator.
function makeCursor({ playerId, points, rank, listed, tiebreak }: Bookmark): string {
  return [playerId, points, rank, listed].join("-") + (tiebreak === 0 ? "" : tiebreak);
}

function parseCursor(cursor: string): Bookmark | null {
  const [, playerId = "", ...numbers] = CURSOR.exec(cursor) ?? [];
  const [points = 0, rank = 0, listed = 0, tiebreak = 0] = numbers.map((text) => Number(text ?? 0));
  return isId(playerId) ? { playerId, points, tiebreak, rank, listed } : null;
}

/** A page of any board. Equal places share a rank. */
async function readRankings(
  { db }: Parlor,
  board: Board,
  request: PageRequest,
): Promise<Page<Ranked> | Refusal> {
  const start = request.cursor === undefined ? TOP : parseCursor(request.cursor);
  if (!start) return BAD_CURSOR;

  async function read(from: Bookmark, count: number): Promise<Ranked[]> {
    let above: Place & { rank: number } = from;
    return (await readStandings(db, board, from, count)).map((standing, index) => {
      const isTied = standing.points === above.points && standing.tiebreak === above.tiebreak;
      const ranked = Object.assign(standing, {
        rank: isTied ? above.rank : from.listed + index + 1,
      });
      above = ranked;
      return ranked;
    });
  }
  return readPage(
    request,
    (count) => read(start, count),
    (last, size) => makeCursor({ ...last, listed: start.listed + size }),
  );
}

async function findRanked(
  { db }: Parlor,
  board: Board,
  playerId: string,
): Promise<Ranked | undefined> {
  const standing = await findStanding(db, board, playerId);
  return standing && { ...standing, rank: 1 + (await countAbove(db, board, standing)) };
}

/** `show` gives a row for each place, in order. */
export async function readBoard<Row>(
  parlor: Parlor,
  board: Board,
  caller: Player | null,
  request: BoardRequest,
  show: (places: readonly Ranked[]) => Row[] | Promise<Row[]>,
): Promise<BoardPage<Row> | Refusal> {
  if (request.me && !caller) return refuse("unauthorized", message("access.me-needs-token"));
  const page = await readRankings(parlor, board, request);
  if (isRefusal(page)) return page;
  const shown = { items: await show(page.items), nextCursor: page.nextCursor };
  if (!request.me || !caller) return shown;
  const own = await findRanked(parlor, board, caller.id);
  return { ...shown, me: (own && (await show([own]))[0]) ?? null };
}
