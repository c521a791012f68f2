import type { Match } from "../domain/match/match";
import { isOverdue, timeOut } from "../domain/match/quitting";
import { findMatch, readOverdueIds } from "../storage/games";
import { pace } from "../words/pace";
import { commitUpdates } from "./committing";
import type { Parlor } from "./parlor";
import { surroundingsOf } from "./surroundings";

const GAMES_A_BATCH = 100;

/** The seat on turn quits, unless another writer comes first: that is why a deadline fires once. */
export async function enforceDeadline(parlor: Parlor, before: Match): Promise<void> {
  const change = await pace(timeOut(before, await surroundingsOf(parlor, before)));
  await commitUpdates(parlor, [{ before, change }]);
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
