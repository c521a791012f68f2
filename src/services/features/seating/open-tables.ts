import type { Plan } from "../../../domain/match/open";
import { deleteOpenTable, insertOpenTable } from "../../../storage/games/open-games";
import type { Projection } from "../../games/update";
import { digest } from "../../core/ids";
import { sortedFields } from "../../core/receipts";

/** The same for all who ask for the same game, however they spell its options. */
export function termsOf({ game, groupId, options }: Plan): string {
  return digest(JSON.stringify([game, groupId, sortedFields(options)]));
}

/** A game is open to anyone from when it is made until it begins or is called off. Its rematch is not. */
export const projectOpenTable: Projection = ({ before, change: { match } }) => {
  if (match.policy.seatedBy !== "anyone" || match.previousId !== null) return [];
  if (!before) return [insertOpenTable(termsOf(match), match.id)];
  return before.status === "waiting" && match.status !== "waiting"
    ? [deleteOpenTable(match.id)]
    : [];
};
