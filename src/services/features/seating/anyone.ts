import type { Plan } from "../../../domain/match/open";
import { isOverdue } from "../../../domain/match/quit";
import type { Refusal } from "../../../domain/refusal";
import { deleteOpenGame, findOpenGame, insertOpenGame } from "../../../storage/games/open-games";
import { digest } from "../../core/ids";
import type { Decision, Parlor, Player, Projection } from "../../core/parlor";
import type { WaitTurn } from "../../core/queue";
import { sortedFields } from "../../core/receipts";
import { enforceDeadline } from "../../games/deadlines";
import { decideJoin } from "../../games/decide";

// A unique key lets only one game wait on the same terms. So whoever loses the race to make that game
// plans again, finds it, and sits down. Two people never wait for each other in separate games.

/**
 * For a plan to play anyone: a seat in the game that already waits with the same options, if there
 * is one.
 */
export async function findWaitingGame(
  parlor: Parlor,
  plan: Plan,
  player: Player,
  waitTurn: WaitTurn,
): Promise<Decision | Refusal | null> {
  if (plan.policy.seatedBy !== "anyone") return null;
  const terms = termsOf(plan);
  await waitTurn(`anyone ${terms}`);
  for (;;) {
    const match = await findOpenGame(parlor.db, terms);
    if (!match) return null;
    if (!isOverdue(match, parlor.now())) return decideJoin(parlor, match, player);
    await enforceDeadline(parlor, match);
  }
}

/** The same for all who ask for the same game, however they spell its options. */
function termsOf({ game, groupId, options }: Plan): string {
  return digest(JSON.stringify([game, groupId, sortedFields(options)]));
}

/** A game is open to anyone from when it is made until it begins or is called off. Its rematch is not. */
export const projectOpenGame: Projection = ({ before, change: { match } }) => {
  if (match.policy.seatedBy !== "anyone" || match.previousId !== null) return [];
  if (!before) return [insertOpenGame(termsOf(match), match.id)];
  return before.status === "waiting" && match.status !== "waiting"
    ? [deleteOpenGame(match.id)]
    : [];
};
