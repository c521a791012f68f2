import type { Feature } from "../../core/parlor";
import { findWaitingGame, projectOpenGame } from "./anyone";
import { projectJoinCode } from "./join-codes";

export const seating: Feature = {
  findWaitingGame,
  projections: [projectJoinCode, projectOpenGame],
};
