import { challengeOf } from "../../../domain/challenges/puzzles";
import { purgeChallenge } from "../../../storage/challenges/challenges";
import { ERASE_EVERY_MS } from "../../core/chores";
import type { Feature } from "../../core/parlor";
import { projectChallenge, recount } from "./record";

export const challenges: Feature = {
  projections: [projectChallenge],
  fieldsOfGame: (match) => ({ challenge: challengeOf(match) }),
  followMembership: recount,
  eraseSomeOfGroup: ({ db }, groupId) => purgeChallenge(db, groupId),
  chores: ({ db }) => [
    { name: "erase deleted challenges", everyMs: ERASE_EVERY_MS, run: () => purgeChallenge(db) },
  ],
};
