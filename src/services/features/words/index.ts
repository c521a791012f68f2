import { purgeWordsOf } from "../../../storage/term/words";
import type { Feature } from "../../core/parlor";
import { projectWord, recountWords } from "./record";

export const words: Feature = {
  projections: [projectWord],
  followMembership: recountWords,
  eraseSomeOfGroup: ({ db }, groupId) => purgeWordsOf(db, groupId),
};
