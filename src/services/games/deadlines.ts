import type { Match } from "../../domain/match/match";
import { isOverdue, timeOut } from "../../domain/match/quit";
import { findMatch, readOverdueIds } from "../../storage/queries/games";
import { pace } from "../support/pacing";
import { commitUpdates } from "./commit";
import type { Parlor } from "../parlor";
import { inputsOf } from "./inputs";

const GAMES_A_BATCH = 100;

/** The seat on turn quits, unless another writer comes first: that is why a deadline fires once. */
export async function enforceDeadline(parlor: Parlor, before: Match): Promise<void> {
  const change = await pace(timeOut(before, await inputsOf(parlor, before)));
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
