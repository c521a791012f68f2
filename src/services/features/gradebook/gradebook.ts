import { setImmediate as nextTurn } from "node:timers/promises";
import type { Challenge } from "../../../domain/challenges/challenge";
import { NO_PROGRESS } from "../../../domain/challenges/progress";
import { openedCount, statusOf } from "../../../domain/challenges/schedule";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { type Mark, type Marking, markOf, parseRange } from "../../../domain/term/marks";
import type { Driver } from "../../../storage/driver";
import {
  findPupil,
  type Pupil,
  readNaming,
  readOpenedChallenges,
  readProgressIn,
  readPupils,
} from "../../../storage/term/gradebook";
import type { AboutMember, Caller, Ownership } from "../../core/access";
import { isId } from "../../core/ids";
import type { Page, PageRequest } from "../../core/paging";
import type { Parlor } from "../../core/parlor";
import { MAX_CHALLENGES } from "../challenges/create";
import { clockOf } from "../challenges/show";
import { NO_SUCH_MEMBER, readByName } from "../groups/members";

const CHALLENGES_A_PAGE = 100;
// The more challenges a page covers, the fewer members it has, so that no read is large or long.
const MOST_MARKS_A_PAGE = 10_000;

export interface GradedChallenge extends Pick<
  Challenge,
  "id" | "name" | "game" | "pace" | "puzzleCount"
> {
  readonly opensAt: string;
  readonly closesAt: string | null;
}

export interface GradebookRow {
  readonly playerId: string;
  readonly name: string;
  readonly externalId: string | null;
  readonly moved: boolean;
  readonly marks: readonly Mark[];
}

/** Its columns are read once, and its rows a page at a time. */
export interface Gradebook {
  readonly challenges: readonly GradedChallenge[];
  readonly readRows: (request: PageRequest) => Promise<Page<GradebookRow> | Refusal>;
}

interface Column extends Marking {
  readonly isForSome: boolean;
}

/** A download has every challenge in the range, and a page only the latest of them. */
export async function openGradebook(
  parlor: Parlor,
  caller: Caller,
  access: Ownership | AboutMember,
  request: { readonly since?: string; readonly until?: string; readonly isDownload: boolean },
): Promise<Gradebook | Refusal> {
  const { db } = parlor;
  const groupId = access.group.id;
  const clock = clockOf(parlor, access);
  const range = parseRange(request, clock.timeZone);
  if (isRefusal(range)) return range;
  const only = "subjectId" in access ? await getPupil(db, groupId, access.subjectId) : null;
  if (isRefusal(only)) return only;
  const alone = only && [only];

  const found = await readOpenedChallenges(
    db,
    groupId,
    { since: range.since, until: Math.min(range.until, clock.now) },
    request.isDownload ? MAX_CHALLENGES : CHALLENGES_A_PAGE,
    only?.role === "member" ? only.playerId : undefined,
  );
  const columns = found.map((one) => ({
    ...one,
    opened: openedCount(one.challenge, clock),
    isClosed: statusOf(one.challenge, clock) === "closed",
  }));
  const mostRows = Math.ceil(MOST_MARKS_A_PAGE / Math.max(1, columns.length));

  async function readRows({ limit, cursor }: PageRequest) {
    const asked = { limit: limit && Math.min(limit, mostRows), cursor };
    const page = await readByName(
      parlor,
      caller,
      asked,
      async (after, count) => alone ?? readPupils(db, groupId, after, count),
    );
    if (isRefusal(page)) return page;
    const items: GradebookRow[] = [];
    for (const pupil of page.items) {
      items.push(await readRow(db, pupil, columns));
      // A download's row can take a while, and SQLite's reads let no other request through.
      if (columns.length > CHALLENGES_A_PAGE) await nextTurn();
    }
    return { items, nextCursor: page.nextCursor };
  }
  return { challenges: columns.map(showColumn), readRows };
}

async function getPupil(db: Driver, groupId: string, playerId: string): Promise<Pupil | Refusal> {
  return (isId(playerId) ? await findPupil(db, groupId, playerId) : undefined) ?? NO_SUCH_MEMBER;
}

async function readRow(
  db: Driver,
  pupil: Pupil,
  columns: readonly Column[],
): Promise<GradebookRow> {
  const { playerId, name, externalId, role, movedAt } = pupil;
  const idsOf = (some: readonly Column[]) => some.map(({ challenge }) => challenge.id);
  const begun = await readProgressIn(db, playerId, idsOf(columns));
  const named = await readNaming(db, playerId, idsOf(columns.filter((one) => one.isForSome)));

  function wasSet({ challenge: { id, opensAt, createdAt }, isForSome }: Column): boolean {
    if (isForSome && !named.has(id)) return role === "owner" && begun.has(id);
    return movedAt === null || Math.max(opensAt, createdAt) <= movedAt;
  }
  const marks = columns
    .filter(wasSet)
    .map((column) => markOf(column, begun.get(column.challenge.id) ?? NO_PROGRESS));
  return { playerId, name, externalId, moved: movedAt !== null, marks };
}

function showColumn({ challenge }: Column): GradedChallenge {
  const { id, name, game, pace, opensAt, closesAt, puzzleCount } = challenge;
  return {
    id,
    name,
    game,
    pace,
    opensAt: new Date(opensAt).toISOString(),
    closesAt: closesAt === null ? null : new Date(closesAt).toISOString(),
    puzzleCount,
  };
}
