import type { Challenge, NumberedPuzzle } from "../../../domain/challenges/challenge";
import { type Count, figuresOf } from "../../../domain/challenges/figures";
import { finishedFrom } from "../../../domain/challenges/progress";
import { dateOfPuzzle, openedCount } from "../../../domain/challenges/schedule";
import type { Entry } from "../../../domain/entries/entry";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { readFinishedPuzzles } from "../../../storage/challenges/attempts";
import { readCounts } from "../../../storage/challenges/counts";
import { findProgress } from "../../../storage/challenges/progress";
import { readPuzzlesNumbered } from "../../../storage/challenges/puzzles";
import { type InChallenge, isOwner } from "../../core/access";
import type { Parlor } from "../../core/parlor";
import { BAD_CURSOR, type Page, type PageRequest, readPage } from "../../core/paging";
import { clockOf, entrantOf } from "./show";
import { getPuzzles } from "./supply";

const DAYS_SEEN_AHEAD = 30;

export interface PublicPuzzle extends Entry {
  readonly puzzle: number;
  readonly date: string | null;
  readonly played: number;
  readonly won: number;
  readonly wonByMisses: readonly number[];
}

export function showPuzzle(
  challenge: Challenge,
  { puzzle, answer, category, clue }: NumberedPuzzle,
  counts: readonly Count[] = [],
): PublicPuzzle {
  const { played, won, wonByMisses } = figuresOf(counts, puzzle);
  return {
    puzzle,
    date: dateOfPuzzle(challenge, puzzle),
    answer,
    category,
    clue,
    played,
    won,
    wonByMisses,
  };
}

/**
 * A member sees only the puzzles that they have finished. Outside their own game, nothing else
 * shows them an answer.
 */
async function readVisible(parlor: Parlor, access: InChallenge, from: number, count: number) {
  const { challenge } = access;
  if (!isOwner(access)) {
    const entrant = entrantOf(access);
    const finished =
      finishedFrom(challenge, await findProgress(parlor.db, entrant), from) ??
      (await readFinishedPuzzles(parlor.db, entrant, from, count));
    return readPuzzlesNumbered(parlor.db, challenge.id, finished);
  }
  const last =
    challenge.puzzleCount ?? openedCount(challenge, clockOf(parlor, access)) + DAYS_SEEN_AHEAD;
  return from > last ? [] : getPuzzles(parlor, challenge, from, Math.min(last, from + count - 1));
}

export async function listPuzzles(
  parlor: Parlor,
  access: InChallenge,
  request: PageRequest & { readonly from?: number },
): Promise<Page<PublicPuzzle> | Refusal> {
  const { cursor = String(request.from ?? 1) } = request;
  if (!/^[1-9]\d{0,8}$/.test(cursor)) return BAD_CURSOR;
  const page = await readPage(
    request,
    (count) => readVisible(parlor, access, Number(cursor), count),
    ({ puzzle }) => String(puzzle + 1),
  );
  if (isRefusal(page)) return page;

  const { challenge } = access;
  const [first, last] = [page.items[0]?.puzzle ?? 1, page.items.at(-1)?.puzzle ?? 0];
  const counts = await readCounts(parlor.db, challenge.id, first, last);
  return { ...page, items: page.items.map((puzzle) => showPuzzle(challenge, puzzle, counts)) };
}
