import { periodKey, PERIODS } from "../../domain/calendar";
import type { Change, Match } from "../../domain/match/match";
import { newScores } from "../../domain/match/scores";
import type { Statement } from "../../storage/driver";
import { saveChange } from "../../storage/queries/games";
import { addScores } from "../../storage/queries/scores";
import type { Parlor } from "../parlor";

/** A change, with the game as it was read; null for a new game. */
export interface Update {
  readonly before: Match | null;
  readonly change: Change;
}

/** One write for the snapshots, their events and any scores. False if another writer came first. */
export async function commitUpdates(
  { db, watchers, recentGames }: Parlor,
  updates: readonly Update[],
  alongside: readonly Statement[] = [],
): Promise<boolean> {
  const statements = [...alongside];
  for (const update of updates) {
    statements.push(...saveChange(update.before, update.change), ...scoreStatements(update));
  }
  if (statements.length === 0) return true;

  const changed = updates.filter(({ before }) => before !== null).map(({ change }) => change.match);
  if (!(await db.commit(statements, changed))) return false;
  for (const { change } of updates) recentGames.keep(change.match);
  for (const match of changed) watchers.notify(match);
  return true;
}

function scoreStatements({ before, change: { match } }: Update): Statement[] {
  const scores = newScores(before, match);
  if (scores.length === 0) return [];
  return addScores(
    scores,
    PERIODS.map((period) => periodKey(period, match.updatedAt)),
  );
}
