import type { Engine, GameEvent, GameTypes, Scene } from "../games/engine";
import { whoseTurn, YOU } from "../games/names";
import { asSentence, count, withoutBidi } from "../phrasing";
import type { Match, MatchEvent } from "./match";

const MATCH_EVENT_TYPES: ReadonlySet<string> = new Set<MatchEvent["type"]>([
  "game-started",
  "game-ended",
  "joined",
  "left",
  "started",
  "timed-out",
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
  return withoutBidi(sentences.filter((sentence) => sentence !== "").join(" "));
}

/** What to call a seat at the start of a sentence: "Ada", "The computer", "Seat 1", "O" or "You". */
export function callSeat(engine: Engine, scene: Scene<GameTypes>, seat: number): string {
  return engine.who?.(seat, scene) ?? YOU;
}

/** "It is Ada's turn." */
export function sayWhoseTurn(engine: Engine, scene: Scene<GameTypes>, seat: number): string {
  return whoseTurn(callSeat(engine, scene, seat));
}

/** A few lines about a finished word game that give nothing away. */
export function shareText(
  { title, words }: Engine,
  scene: Scene<GameTypes>,
  events: readonly GameEvent[],
  number?: number,
): string {
  if (!words) throw new Error(`${title} is not a word game`);
  const { score, grid } = words.brag(
    scene,
    events.filter((event) => !isMatchEvent(event)),
  );
  const heading = ["Parlor", title, number ? `#${number}` : scene.options.daily]
    .filter(Boolean)
    .join(" ");
  const hints = events.filter(({ type }) => type === "hint").length;
  const help = hints > 0 ? `, with ${count(hints, "hint")}` : "";
  return [heading, score + help, ...grid].map((line) => `${line}\n`).join("");
}

function narrateShared(event: MatchEvent, engine: Engine, scene: Scene<GameTypes>): string {
  const who = (seat: number) => callSeat(engine, scene, seat);
  const ending = () => (scene.isCalledOff ? "The game is called off." : engine.verdict(scene));
  switch (event.type) {
    case "game-started":
      return engine.rules;
    case "game-ended":
      return ending();
    case "joined":
      return `${who(event.seat)} joined.`;
    case "started":
      return "The game has begun.";
    case "left":
      return "A seat is open again.";
    case "timed-out":
      return `${who(event.seat)} ran out of time.`;
    case "quit":
      return `${who(event.seat)} ${event.reason === "timeout" ? "ran out of time" : "quit"}.`;
    case "rematch-made":
      return `${asSentence(ending())} A rematch has been made.`;
    case "hint":
      return event.reason;
  }
}
