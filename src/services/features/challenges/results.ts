import type { Attempt } from "../../../domain/challenges/progress";
import { openedCount } from "../../../domain/challenges/schedule";
import type { Result } from "../../../domain/games/engine";
import { type Message, message } from "../../../domain/message";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { readAttemptsOfAll } from "../../../storage/challenges/attempts";
import { isEntered, readProgress } from "../../../storage/challenges/progress";
import { readMembers, readMembersWith } from "../../../storage/groups/members";
import { type Caller, type InChallenge, isOwner, refuseStandings } from "../../core/access";
import { readByName } from "../groups/members";
import type { Parlor, Player } from "../../core/parlor";
import { type BoardPage, type BoardRequest, readBoard } from "../scores/rankings";
import type { Page, PageRequest } from "../../core/paging";
import { boardOf } from "./record";
import { clockOf, type PublicProgress, showProgress } from "./show";
import { getPuzzles } from "./supply";

const PUZZLES_COVERED = 100;
// The more puzzles a page covers, the fewer members it has, so that no read is large or long.
const MOST_GAMES_A_PAGE = 10_000;

export interface ChallengeStanding extends PublicProgress {
  readonly rank: number;
  readonly playerId: string;
  readonly name: string;
}

/** What isn't known until the game ends is null. */
export interface GameResult {
  readonly puzzle: number;
  readonly gameId: string;
  readonly result: Result | null;
  readonly points: number;
  readonly misses: number | null;
  readonly hints: number | null;
  readonly seconds: number | null;
  readonly late: boolean;
}

export interface ResultRow extends Pick<PublicProgress, "played" | "won" | "points"> {
  readonly playerId: string;
  readonly name: string;
  readonly externalId: string | null;
  readonly games: readonly GameResult[];
}

/** The puzzles that a page of results covers. With none, `to` is below `from`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export async function getStandings(
  parlor: Parlor,
  caller: Player,
  access: InChallenge,
  request: BoardRequest & { readonly puzzle?: number },
): Promise<BoardPage<ChallengeStanding> | Refusal> {
  const { challenge, isForSome } = access;
  const board = { ...boardOf(challenge, request.puzzle), isForSome };
  const clock = clockOf(parlor, access);
  return (
    refuseStandings(access) ??
    readBoard(parlor, board, caller, request, async (places) => {
      const progressOf = await readProgress(
        parlor.db,
        challenge.id,
        places.map(({ playerId }) => playerId),
      );
      return places.map(({ rank, playerId, name, points, won, lost }) => {
        const { currentStreak, bestStreak } = showProgress(challenge, progressOf(playerId), clock);
        return { rank, playerId, name, points, played: won + lost, won, currentStreak, bestStreak };
      });
    })
  );
}

export function spanOf(parlor: Parlor, access: InChallenge, asked?: number): Span {
  const opened = openedCount(access.challenge, clockOf(parlor, access));
  const from = asked ?? Math.max(1, opened - PUZZLES_COVERED + 1);
  return { from, to: Math.min(opened, from + PUZZLES_COVERED - 1) };
}

/** Every puzzle that has opened. */
export function wholeSpanOf(parlor: Parlor, access: InChallenge): Span {
  return { from: 1, to: openedCount(access.challenge, clockOf(parlor, access)) };
}

export function coversAll(parlor: Parlor, access: InChallenge, { from, to }: Span): boolean {
  return from === 1 && to === openedCount(access.challenge, clockOf(parlor, access));
}

/** A heading for each puzzle of a span. Only an owner's are the answers. */
export async function headingsOf(
  parlor: Parlor,
  access: InChallenge,
  { from, to }: Span,
): Promise<Message[] | Refusal> {
  if (to < from) return [];
  if (!isOwner(access))
    return Array.from({ length: to - from + 1 }, (_, at) =>
      message("column.puzzle-number", { number: from + at }),
    );
  const puzzles = await getPuzzles(parlor, access.challenge, from, to);
  return isRefusal(puzzles)
    ? puzzles
    : puzzles.map(({ answer }) => message("common.as-stored", { text: answer }));
}

export async function listResults(
  parlor: Parlor,
  caller: Caller,
  access: InChallenge,
  span: Span,
  request: PageRequest,
): Promise<(Page<ResultRow> & Span) | Refusal> {
  const { db } = parlor;
  const { id, groupId } = access.challenge;
  const mostMembers = Math.ceil(MOST_GAMES_A_PAGE / Math.max(1, span.to - span.from + 1));
  const limit = request.limit && Math.min(request.limit, mostMembers);
  const page = await readByName(parlor, caller, { ...request, limit }, (after, count) =>
    isOwner(access)
      ? readMembers(db, groupId, after, count, isEntered(id))
      : readMembersWith(db, groupId, "playerId", [access.playerId]),
  );
  if (isRefusal(page)) return page;

  const ids = page.items.map(({ playerId }) => playerId);
  const progressOf = await readProgress(db, id, ids);
  const attemptsOf = await readAttemptsOfAll(db, id, ids, span);
  const items = page.items.map(({ playerId, name, externalId }) => {
    const { played, won, points } = progressOf(playerId);
    return {
      playerId,
      name,
      externalId,
      played,
      won,
      points,
      games: attemptsOf(playerId).map(showAttempt),
    };
  });
  return { items, nextCursor: page.nextCursor, ...span };
}

function showAttempt({ puzzle, gameId, isLate, ending }: Attempt): GameResult {
  const { result = null, points = 0, misses = null, hints = null } = ending ?? {};
  return {
    puzzle,
    gameId,
    result,
    points,
    misses,
    hints,
    seconds: ending && ending.ms / 1000,
    late: isLate,
  };
}
