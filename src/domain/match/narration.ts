import type { Engine, GameEvent, GameTypes, Scene } from "../games/engine";
import type { Match, MatchEvent } from "./match";

const MATCH_EVENT_TYPES: ReadonlySet<string> = new Set<MatchEvent["type"]>([
  "game-started",
  "game-ended",
  "joined",
  "quit",
  "rematch-made",
  "hint",
]);

const isMatchEvent = (event: GameEvent): event is MatchEvent => MATCH_EVENT_TYPES.has(event.type);

/** Says the events of one version in words. */
export function narrate(
  engine: Engine,
  scene: Scene<GameTypes>,
  status: Match["status"],
  events: readonly GameEvent[],
): string {
  const sentences = events.map((event) =>
    isMatchEvent(event) ? narrateShared(event, engine, scene) : engine.narrate(event, scene),
  );
  if (status === "waiting") sentences.push("Waiting for the other players.");
  return sentences.filter((sentence) => sentence !== "").join(" ");
}

function narrateShared(event: MatchEvent, engine: Engine, scene: Scene<GameTypes>): string {
  const who = (seat: number) => (scene.results.length > 1 && engine.seatName?.(seat)) || "You";
  switch (event.type) {
    case "game-started":
      return engine.rules;
    case "game-ended":
      return event.results.some(Boolean) ? engine.verdict(scene) : "The game is called off.";
    case "joined":
      return `${who(event.seat)} joined.`;
    case "quit":
      return `${who(event.seat)} ${event.reason === "timeout" ? "ran out of time" : "quit"}.`;
    case "rematch-made":
      return "A rematch has been made.";
    case "hint":
      return event.reason;
  }
}
