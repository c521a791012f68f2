import type { Scene } from "../../../domain/games/engine";
import type { WheelEvent, WheelOfFortune } from "../../../domain/games/wheel-of-fortune/types";
import { itemAt } from "../../../domain/random";
import type { Say } from "../../say";
import type { ShareText } from "../wording";

const MOVES_A_ROW = 20;

/** A row for each seat, with its last moves. */
export function share(
  { view, results, isCalledOff }: Scene<WheelOfFortune>,
  say: Say,
  events: readonly WheelEvent[],
): ShareText {
  const scores = results.flatMap((result, seat) => {
    const banked = itemAt(view.banked, seat);
    const key = banked > 0 ? "wheel.share.result-with" : "wheel.share.result";
    return result ? [say(key, { result, banked })] : [];
  });
  const rows = results.map((_, seat) => {
    const moves = events.flatMap((event) =>
      "seat" in event && event.seat === seat ? emojiOf(event) : [],
    );
    return (moves.length > MOVES_A_ROW ? "…" : "") + moves.slice(-MOVES_A_ROW).join("");
  });
  return {
    score: isCalledOff ? say("share.called-off") : scores.join(" · "),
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
      return [event.bonus ? "⭐" : "✅"];
    default:
      return [];
  }
}
