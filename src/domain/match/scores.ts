import type { Result } from "../games/engine";
import { engineNamed } from "../games/registry";
import { isRanked, type Match } from "./match";
import { sceneOf } from "./scene";

export interface Score {
  readonly playerId: string;
  readonly game: string;
  readonly result: Result;
  readonly ranked: boolean;
  readonly points: number;
}

/** The results that a change gives to players. A seat gets its result once, so it is scored once. */
export function newScores(before: Match | null, after: Match): Score[] {
  if (after.seats.some((seat) => seat.role === "local")) return [];
  const ranked = isRanked(after);
  return after.seats.flatMap(({ playerId, result }, seat) => {
    if (playerId === null || result === null || before?.seats[seat]?.result) return [];
    const points = ranked ? engineNamed(after.game).points(sceneOf(after), seat) : 0;
    return [{ playerId, game: after.game, result, ranked, points }];
  });
}
