import type { Match } from "../../domain/match/match";
import { isOverdue, timeOut } from "../../domain/match/quit";
import { findMatch, readOverdueIds } from "../../storage/games/read";
import { postponeDeadline, touchGame } from "../../storage/games/save";
import { store } from "./commit";
import type { Parlor } from "../parlor";
import { applyRule } from "./inputs";

const GAMES_A_BATCH = 100;
export const GRACE_MS = 5000;

/**
 * The seat on turn has run out of time, unless another writer comes first: that is why a deadline
 * fires once. If its move could not have been stored when it was due, it gets a grace instead.
 */
export async function enforceDeadline(
  parlor: Parlor,
  before: Match,
): Promise<"enforced" | "postponed"> {
  const backAt = await parlor.outages.endOfOutageAt(before.deadline ?? 0, touchGame(before.id));
  if (backAt !== null) {
    await parlor.db.commit([postponeDeadline(before, backAt + GRACE_MS)]);
    return "postponed";
  }
  const change = await applyRule(parlor, before, (inputs) => timeOut(before, inputs));
  await store(parlor, { before, change });
  return "enforced";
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
