import { saveGroupGame } from "../../../storage/games/lists";
import { ERASE_EVERY_MS } from "../../core/chores";
import type { Feature } from "../../core/parlor";
import { leaveEveryGroup, settleLeftover } from "./departures";
import { eraseDeletedGroup } from "./erasure";

export const groups: Feature = {
  projections: [({ before, change }) => saveGroupGame(before, change.match)],
  releasePlayer: leaveEveryGroup,
  chores: (parlor) => [
    {
      name: "erase removed members and deleted groups",
      everyMs: ERASE_EVERY_MS,
      run: async () => (await settleLeftover(parlor)) || eraseDeletedGroup(parlor),
    },
  ],
};
