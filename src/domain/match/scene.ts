import type { GameTypes, Scene } from "../games/engine";
import { engineNamed } from "../games/registry";
import type { Match } from "./match";

/** The names of players, by id. */
export type Names = ReadonlyMap<string, string>;

export function sceneOf(match: Match, names?: Names): Scene<GameTypes> {
  const engine = engineNamed(match.game);
  return {
    view: engine.view(match.state, match.options, match.status === "finished"),
    options: match.options,
    turn: match.status === "active" ? match.turn : null,
    seats: match.seats.map(({ role, playerId }) => ({
      name: (playerId && names?.get(playerId)) ?? null,
      isComputer: role === "computer",
    })),
    results: match.seats.map((seat) => seat.result),
    ruledOut: engine.ruledOut?.(match.state) ?? [],
  };
}
