import type { Schemas, WheelOfFortune } from "../../api/types";
import { nameOf } from "../../table/seating";
import { dollars, say } from "../../wording";

export function wedgeName(wedge: Schemas["Wedge"]): string {
  if (typeof wedge === "number") return dollars(wedge);
  return wedge === "bankrupt" ? say("wheel.bankrupt") : say("wheel.lose-a-turn");
}

/** The server's `message` covers a whole version. This is one event. */
export function sentenceOf(event: Schemas["WheelOfFortuneEvent"], game: WheelOfFortune): string {
  const who =
    "seat" in event && event.seat !== null ? nameOf(game, event.seat) : say("wheel.nobody");
  switch (event.type) {
    case "spun":
      return say("wheel.who-spins-wedge", { who, wedge: wedgeName(event.value) });
    case "letter-guessed":
    case "vowel-bought": {
      const found = { who, letter: event.letter, count: event.positions.length };
      return event.type === "vowel-bought" ? say("wheel.buys", found) : say("wheel.calls", found);
    }
    case "solve-tried":
      return event.correct ? "" : say("wheel.who-tries-text-which", { who, text: event.text });
    case "round-started":
      return say("wheel.round-round-begins", { round: event.round });
    case "round-ended":
      return say("wheel.who-solves-it-answer", { who, answer: event.answer });
    case "turn-passed":
      return say("wheel.over-to-who", { who });
    case "joined":
      return say("wheel.who-sits-down", { who });
    case "timed-out":
      return say("wheel.who-runs-out-of-time", { who });
    case "quit":
      if (event.reason === "removed") return say("wheel.who-is-removed", { who });
      return event.reason === "timeout"
        ? say("wheel.who-runs-out-of-time", { who })
        : say("wheel.who-gives-up", { who });
    default:
      return "";
  }
}

export const sentencesOf = (game: WheelOfFortune) =>
  game.events.map((event) => sentenceOf(event, game)).filter(Boolean);

export function wheelMessage(game: WheelOfFortune, isReplaying: boolean): string {
  if (isReplaying || game.seats.length === 1 || game.version === 1) return game.message;
  return sentencesOf(game).slice(-2).join(" ") || game.message;
}
