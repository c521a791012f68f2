import type { GameTypes, Scene } from "../games/engine";
import { engineNamed } from "../games/registry";
import type { Match } from "./match";
import { isCalledOff, isOpen } from "./seats";

/** The names of players, by id. */
export type Names = ReadonlyMap<string, string>;

export function sceneOf(match: Match, names?: Names): Scene<GameTypes> {
  const engine = engineNamed(match.game);
  const calledOff = isCalledOff(match);
  const view = engine.view(match.state, match.options, match.status === "finished" && !calledOff);
  const masked = match.heldEvents === null ? undefined : engine.mask?.(view);
  // The names that a host gave to local seats go when the host does.
  const hasHost = !names || names.has(match.ownerId ?? "");
  return {
    view: masked ?? view,
    options: masked === undefined ? optionsInPlay(match) : withoutLabels(match),
    turn: match.status === "active" ? match.turn : null,
    isCalledOff: calledOff,
    seats: match.seats.map((seat) => ({
      name: (hasHost ? seat.name : null) ?? (seat.playerId && names?.get(seat.playerId)) ?? null,
      isComputer: seat.role === "computer",
      isOpen: isOpen(seat),
    })),
    results: match.seats.map((seat) => seat.result),
    ruledOut: engine.ruledOut?.(match.state) ?? [],
    scripts: engine.words?.scripts(match.state) ?? [],
  };
}

function optionsInPlay({ game, state, options }: Match): Match["options"] {
  return engineNamed(game).words?.optionsFor?.(state, options) ?? options;
}

/** Beside a set answer, a clue and a category are part of the puzzle. */
function withoutLabels({ options, preset }: Match): Match["options"] {
  const { clue, category, ...others } = options;
  return preset ? others : options;
}
