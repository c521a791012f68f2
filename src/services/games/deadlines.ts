import type { Match } from "../../domain/match/match";
import { isOverdue, timeOut } from "../../domain/match/quit";
import { findMatchInPlay, readOverdueIds } from "../../storage/games/read";
import { postponeDeadline, touchGame } from "../../storage/games/save";
import type { Parlor } from "../core/parlor";
import { mustChange } from "../core/write";
import { applyRule } from "./inputs";
import { changeGame } from "./store";

const GAMES_A_BATCH = 100;
export const GRACE_MS = 5000;
const MOST_SECONDS_AFTER_RESTART = 60;

/**
 * Times out the seat on turn, unless another writer has changed the game since it was read. If no
 * move could have been stored when it was due, the seat gets more time instead, and this gives false.
 */
export async function enforceDeadline(parlor: Parlor, overdue: Match): Promise<boolean> {
  const later = await laterDeadline(parlor, overdue);
  if (later !== null) {
    await mustChange(parlor, () => ({ statements: [postponeDeadline(overdue, later)] }));
    return false;
  }
  await changeGame(parlor, overdue.id, (match) =>
    match.version === overdue.version && match.deadline === overdue.deadline
      ? applyRule(parlor, match, (inputs) => timeOut(match, inputs))
      : null,
  );
  return true;
}

export async function enforceIfOverdue(parlor: Parlor, id: string): Promise<void> {
  const match = await findMatchInPlay(parlor.db, id);
  if (match && isOverdue(match, parlor.now())) await enforceDeadline(parlor, match);
}

/** The new deadline of a game whose old one passed while no move could be made. Otherwise null. */
async function laterDeadline({ outages }: Parlor, match: Match): Promise<number | null> {
  const deadline = match.deadline ?? 0;
  // Any server that was running would have enforced it within moments, so none was.
  if (match.status === "active" && deadline <= outages.startedAt) {
    const seconds = Math.min(match.options.turnSeconds ?? Infinity, MOST_SECONDS_AFTER_RESTART);
    return outages.startedAt + seconds * 1000;
  }
  const backAt = await outages.endOfOutageAt(deadline, touchGame(match.id));
  return backAt === null ? null : backAt + GRACE_MS;
}

/** Enforces one batch of deadlines, and says whether there may be more. */
export async function enforceDeadlines(parlor: Parlor): Promise<boolean> {
  const ids = await readOverdueIds(parlor.db, parlor.now(), GAMES_A_BATCH);
  await Promise.all(ids.map((id) => parlor.queue(id, () => enforceIfOverdue(parlor, id))));
  return ids.length === GAMES_A_BATCH;
}
