import { dollars } from "../../phrasing";
import { itemAt } from "../../random";
import type { Brag, Scene } from "../engine";
import type { WheelEvent, WheelOfFortune } from "./types";

const MOVES_A_ROW = 20;

/** A row for each seat, with its last moves. */
export function brag(
  { view, results, isCalledOff }: Scene<WheelOfFortune>,
  events: readonly WheelEvent[],
): Brag {
  const scores = results.flatMap((result, seat) => {
    const banked = itemAt(view.banked, seat);
    const outcome = { won: "Won", lost: "Lost", drawn: "Drew" };
    return result ? [outcome[result] + (banked > 0 ? ` with ${dollars(banked)}` : "")] : [];
  });
  const rows = results.map((_, seat) => {
    const moves = events.flatMap((event) =>
      "seat" in event && event.seat === seat ? emojiOf(event) : [],
    );
    return (moves.length > MOVES_A_ROW ? "…" : "") + moves.slice(-MOVES_A_ROW).join("");
  });
  return {
    score: isCalledOff ? "Called off" : scores.join(" · "),
    grid: rows.filter((row) => row !== ""),
  };
}

function emojiOf(event: WheelEvent): string[] {
  switch (event.type) {
    case "letter-guessed":
      return [event.positions.length > 0 ? "🟩" : "🟥"];
    case "vowel-bought":
      return [event.positions.length > 0 ? "🟦" : "🟥"];
    case "spun":
      if (typeof event.value === "number") return [];
      return [event.value === "bankrupt" ? "💥" : "⏩"];
    case "solve-tried":
      return event.correct ? [] : ["❌"];
    case "round-ended":
      return ["✅"];
    default:
      return [];
  }
}
