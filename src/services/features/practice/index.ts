import { isPractice } from "../../../domain/term/practice";
import { deletePracticeGame, purgePracticeOf } from "../../../storage/term/practice";
import type { Feature } from "../../core/parlor";
import { endsGame } from "../../games/store";

export const practice: Feature = {
  projections: [
    (update) => {
      const { match } = update.change;
      const isOver = isPractice(match) && endsGame(update);
      return isOver ? [deletePracticeGame(match.groupId, match.ownerId)] : [];
    },
  ],
  fieldsOfGame: (match) => (isPractice(match) ? { practice: true } : {}),
  eraseSomeOfGroup: ({ db }, groupId) => purgePracticeOf(db, groupId),
};
