import type { Match } from "../../domain/match/match";
import { isOverdue, timeOut } from "../../domain/match/quit";
import { findMatch, readOverdueIds } from "../../storage/games/read";
import { postponeDeadline, touchGame } from "../../storage/games/save";
import { store } from "./commit";
import type { Parlor } from "../core/parlor";
import { applyRule } from "./inputs";

const GAMES_A_BATCH = 100;
export const GRACE_MS = 5000;
const MOST_SECONDS_AFTER_RESTART = 60;

/**
 * The seat on turn has run out of time, unless another writer comes first: that is why a deadline
 * fires once. If its move could not have been stored when it was due, it gets more time instead.
 */
export async function enforceDeadline(
  parlor: Parlor,
  before: Match,
): Promise<"enforced" | "postponed"> {
  const later = await laterDeadline(parlor, before);
  if (later !== null) {
    await parlor.db.commit([postponeDeadline(before, later)]);
    return "postponed";
  }
  const change = await applyRule(parlor, before, (inputs) => timeOut(before, inputs));
  await store(parlor, { before, change });
  return "enforced";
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
  const enforce = async (id: string) => {
    const match = await findMatch(parlor.db, id);
    if (match && isOverdue(match, parlor.now())) await enforceDeadline(parlor, match);
  };
  await Promise.all(ids.map((id) => parlor.queue(id, () => enforce(id))));
  return ids.length === GAMES_A_BATCH;
}
