import type { Schemas, WheelOfFortune } from "../../api/types";
import { nameOf } from "../../table/seating";

export const dollars = (amount: number) => `$${amount.toLocaleString("en-US")}`;

export function wedgeName(wedge: Schemas["Wedge"]): string {
  if (typeof wedge === "number") return dollars(wedge);
  return wedge === "bankrupt" ? "Bankrupt" : "Lose a turn";
}

/** The server's `message` covers a whole version. This is one event. */
export function sentenceOf(event: Schemas["WheelOfFortuneEvent"], game: WheelOfFortune): string {
  const who = "seat" in event && event.seat !== null ? nameOf(game, event.seat) : "Nobody";
  switch (event.type) {
    case "spun":
      return `${who} spins ${wedgeName(event.value)}.`;
    case "letter-guessed":
    case "vowel-bought": {
      const verb = event.type === "vowel-bought" ? "buys" : "calls";
      return `${who} ${verb} ${event.letter} and finds ${event.positions.length || "none"}.`;
    }
    case "solve-tried":
      return event.correct ? "" : `${who} tries “${event.text}”, which is wrong.`;
    case "round-started":
      return `Round ${event.round} begins.`;
    case "round-ended":
      return `${who} solves it: “${event.answer}”.`;
    case "turn-passed":
      return `Over to ${who}.`;
    case "joined":
      return `${who} sits down.`;
    case "timed-out":
      return `${who} runs out of time.`;
    case "quit":
      return `${who} ${event.reason === "timeout" ? "runs out of time" : "gives up"}.`;
    default:
      return "";
  }
}

export const sentencesOf = (game: WheelOfFortune) =>
  game.events.map((event) => sentenceOf(event, game)).filter(Boolean);

export function wheelMessage(game: WheelOfFortune, isReplaying: boolean): string {
  if (isReplaying || game.seats.length === 1 || game.version === 1) return game.message;
  if (game.status === "waiting") return "Waiting for the other players.";
  return sentencesOf(game).slice(-2).join(" ") || game.message;
}
