import type { GameTypes, Scene } from "../games/engine";
import { engineNamed } from "../games/registry";
import type { Match } from "./match";

export function sceneOf(match: Match): Scene<GameTypes> {
  const engine = engineNamed(match.game);
  return {
    view: engine.view(match.state, match.options, match.status === "finished"),
    options: match.options,
    turn: match.status === "active" ? match.turn : null,
    results: match.seats.map((seat) => seat.result),
    ruledOut: engine.ruledOut?.(match.state) ?? [],
  };
}
