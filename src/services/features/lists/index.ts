import { HOUR_MS } from "../../../domain/calendar";
import { purgeRevisions } from "../../../storage/lists/revisions";
import { PURGE_EVERY_MS } from "../../core/chores";
import type { Feature } from "../../core/parlor";

// Long enough for an import to finish, and for a game that was just starting to be stored.
const HIDDEN_LISTS_KEPT_MS = HOUR_MS;

export const lists: Feature = {
  chores: ({ db, now }) => [
    {
      name: "purge replaced lists",
      everyMs: PURGE_EVERY_MS,
      run: () => purgeRevisions(db, now() - HIDDEN_LISTS_KEPT_MS),
    },
  ],
};
