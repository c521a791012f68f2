import type { Schemas, WheelOfFortune } from "../../api/types";
import { nameOf } from "../../game-screen/seating";
import { dollars, listOf, say } from "../../wording";
import { captionOf } from "../replay";

export function wedgeName(wedge: Schemas["Wedge"]): string {
  if (typeof wedge === "number") return dollars(wedge);
  return wedge === "bankrupt" ? say("wheel.bankrupt") : say("wheel.lose-a-turn");
}

/** The caption of one frame, for the events that only the wheel has, or tells in its own way. */
export function sentenceOf(event: Schemas["WheelOfFortuneEvent"], game: WheelOfFortune): string {
  switch (event.type) {
    case "spun":
      return say("wheel.who-spins-wedge", {
        who: nameOf(game, event.seat),
        wedge: wedgeName(event.value),
      });
    case "vowel-bought":
      return say("wheel.buys", {
        who: nameOf(game, event.seat),
        letter: event.letter,
        count: event.positions.length,
      });
    case "letters-picked":
      return say("wheel.picks", { who: nameOf(game, event.seat), letters: listOf(event.letters) });
    case "turn-passed":
      return say("wheel.over-to-who", { who: nameOf(game, event.seat) });
    default:
      return captionOf(event, game);
  }
}

export const sentencesOf = (game: WheelOfFortune) =>
  game.events.map((event) => sentenceOf(event, game)).filter(Boolean);
