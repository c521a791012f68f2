import { changeOfCounts, type Contribution } from "../../../domain/challenges/figures";
import {
  type Advance,
  countsAsWin,
  finish,
  NO_PROGRESS,
  tiebreakOf,
} from "../../../domain/challenges/progress";
import { challengeOf, endingOf } from "../../../domain/challenges/puzzles";
import type { Match } from "../../../domain/match/match";
import type { Refusal } from "../../../domain/refusal";
import { readAttempts, saveAttempt } from "../../../storage/challenges/attempts";
import { findChallenge } from "../../../storage/challenges/challenges";
import { addToCounts } from "../../../storage/challenges/counts";
import { isEntrant } from "../../../storage/challenges/players";
import {
  deleteProgress,
  type Entrant,
  findProgress,
  readEntrantsOf,
  saveProgress,
} from "../../../storage/challenges/progress";
import type { Driver, Statement } from "../../../storage/driver";
import { eraseGame } from "../../../storage/games/delete";
import { findMatch } from "../../../storage/games/read";
import { addToStanding, type Board, deleteStandings } from "../../../storage/scores/standings";
import { type InChallenge, NO_LONGER_OWNING, type Ownership, whileOwning } from "../../core/access";
import type { Parlor, Projection } from "../../core/parlor";
import { type Batch, change, mustChange } from "../../core/write";
import { endsGame } from "../../games/store";

// Every write of a member's results. Each is guarded by the version of their progress, and carries
// its change of the group's counts, so the figures always equal a recount.

export function boardOf({ id, groupId }: { id: string; groupId: string }, puzzle?: number): Board {
  return { groupId, subject: id, period: String(puzzle ?? "all") };
}

export function advancing(
  entrant: Entrant,
  before: Contribution,
  { progress, attempt }: Advance,
): Statement[] {
  return [
    saveProgress(entrant, progress),
    saveAttempt(entrant, attempt),
    ...addToCounts(entrant, changeOfCounts(before, { progress, attempts: [attempt] })),
  ];
}

/** A game's result, totals and streak, in the write of the move that ends it. */
export const projectChallenge: Projection = (update, { db }) =>
  update.change.match.origin && endsGame(update) ? recordEnding(db, update.change.match) : [];

async function recordEnding(db: Driver, match: Match): Promise<Statement[]> {
  const [origin, ending, playerId] = [challengeOf(match), endingOf(match), match.ownerId];
  const stored = origin && (await findChallenge(db, origin.id));
  if (!stored || !ending || playerId === null) return [];
  const { challenge, timeZone } = stored;
  const entrant = { challengeId: challenge.id, playerId };
  const progress = await findProgress(db, entrant);
  const [attempt] = await readAttempts(db, entrant, origin.puzzle, origin.puzzle);
  // An owner has just reset this member's results, and this game is being erased.
  if (attempt?.gameId !== match.id) return [];

  const after = finish(challenge, { progress, attempt }, ending, {
    now: match.updatedAt,
    timeZone,
  });
  const score = {
    playerId,
    result: countsAsWin(after.attempt) ? "won" : "lost",
    points: after.progress.points - progress.points,
  } as const;
  const tiebreak = tiebreakOf(challenge, after.attempt);
  return [
    ...[undefined, attempt.puzzle].map((puzzle) =>
      addToStanding(boardOf(challenge, puzzle), score, { tiebreak }),
    ),
    ...advancing(entrant, { progress, attempts: [attempt] }, after),
  ];
}

// The progress is read first, so that the guard on its version also covers the attempts.
async function contributionOf(db: Driver, entrant: Entrant): Promise<Contribution> {
  return { progress: await findProgress(db, entrant), attempts: await readAttempts(db, entrant) };
}

/** The member starts again. An unfinished game is erased, since quitting it would show its answer. */
export function forgetResults(
  parlor: Parlor,
  owned: InChallenge & Ownership,
  playerId: string,
): Promise<Refusal | null> {
  const { id, groupId } = owned.challenge;
  const entrant = { challengeId: id, playerId };
  return change(parlor, async () => {
    const contribution = await contributionOf(parlor.db, entrant);
    if (contribution.progress.version === 0) return { statements: [] };
    const begun = contribution.attempts.filter(({ ending }) => !ending);
    const games = await Promise.all(begun.map(({ gameId }) => findMatch(parlor.db, gameId)));
    return {
      statements: [
        ...whileOwning(owned),
        ...games.flatMap((match) => (match ? eraseGame(match) : [])),
        deleteStandings(playerId, groupId, id),
        deleteProgress(entrant, contribution.progress),
        ...addToCounts(
          entrant,
          changeOfCounts(contribution, { progress: NO_PROGRESS, attempts: [] }),
        ),
      ],
      refusals: NO_LONGER_OWNING,
    };
  });
}

/** Takes a player who has left out of the figures of a group's challenges, or puts one back. */
export async function recount(parlor: Parlor, groupId: string, playerId: string): Promise<void> {
  for (const entrant of await readEntrantsOf(parlor.db, playerId, groupId)) {
    await recountEntrant(parlor, entrant);
  }
}

export async function recountEntrant(parlor: Parlor, entrant: Entrant): Promise<void> {
  // Membership is read again after each write, since the player may have left or come back meanwhile.
  while (await mustChange(parlor, () => planRecount(parlor.db, entrant)));
}

async function planRecount(db: Driver, entrant: Entrant): Promise<Batch> {
  const contribution = await contributionOf(db, entrant);
  const { version, isCounted: wasCounted } = contribution.progress;
  const isCounted = await isEntrant(db, entrant.challengeId, entrant.playerId);
  if (version === 0 || isCounted === wasCounted) return { statements: [] };
  const progress = { ...contribution.progress, version: version + 1, isCounted };
  const counts = changeOfCounts(contribution, { ...contribution, progress });
  return { statements: [saveProgress(entrant, progress), ...addToCounts(entrant, counts)] };
}
