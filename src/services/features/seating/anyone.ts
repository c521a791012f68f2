import type { Plan } from "../../../domain/match/open";
import { isOverdue } from "../../../domain/match/quit";
import { isRefusal, type Refusal } from "../../../domain/refusal";
import { findOpenTable } from "../../../storage/games/open-games";
import { batchOf } from "../../games/commit";
import { enforceDeadline } from "../../games/deadlines";
import { seatPlayer } from "../../games/decide";
import type { Start } from "../../games/start";
import type { Parlor } from "../../core/parlor";
import { termsOf } from "./open-tables";

// At most one game waits on the same terms: a second would break a key. So whoever loses the race to
// make it plans again, finds it, and sits down, and nobody is left waiting beside a match.

const MAX_ROUNDS = 20;

/**
 * Those who ask in one process take turns. A race lost to another process has seated someone else,
 * so it is run again for longer than other writes are.
 */
export function inLine<Result>(
  { queue }: Parlor,
  game: string,
  groupId: string | null,
  ask: () => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return queue(`anyone ${game} ${groupId}`, async () => {
    for (let round = 1; ; round++) {
      const answer = await ask();
      if (!isRefusal(answer) || answer.refused !== "conflict" || round === MAX_ROUNDS)
        return answer;
    }
  });
}

/** A seat in the game that waits for anyone with this plan, if it is such a plan and a game does. */
export async function joinOpenTable(parlor: Parlor, plan: Plan): Promise<Start | Refusal | null> {
  if (plan.policy.seatedBy !== "anyone" || plan.ownerId === null) return null;
  const match = await findOpenTable(parlor.db, termsOf(plan));
  if (!match) return null;
  if (isOverdue(match, parlor.now())) {
    await enforceDeadline(parlor, match);
    return joinOpenTable(parlor, plan);
  }
  const ruling = await seatPlayer(parlor, match, plan.ownerId);
  if (isRefusal(ruling)) return ruling;
  return { change: ruling.reply, isNew: false, batch: await batchOf(parlor, ruling.updates) };
}
