import { purgeStandings } from "../../../storage/scores/standings";
import { PURGE_EVERY_MS } from "../../core/chores";
import type { Feature } from "../../core/parlor";
import { projectLeaderboards, projectScoreboards } from "./projection";

export const scores: Feature = {
  projections: [projectScoreboards, projectLeaderboards],
  chores: ({ db, now }) => [
    {
      name: "purge past leaderboards",
      everyMs: PURGE_EVERY_MS,
      run: () => purgeStandings(db, now()),
    },
  ],
};
