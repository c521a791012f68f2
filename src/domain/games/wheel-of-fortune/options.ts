import type { WordRules } from "../engine";
import { ENGLISH } from "../../letters/language";
import { isLatin, LATIN } from "../../letters/scripts";
import { message } from "../../message";
import { type Refusal, refuseField } from "../../refusal";
import { fitsBoard, ROW_WIDTHS } from "./board";
import type { Wedge, WheelOfFortune, WheelOptions } from "./types";

// prettier-ignore
const TELEVISION_WHEEL: readonly Wedge[] = [
  2500, 500, 900, 700, 600, 800, 500, 700, 500, 650, 600, 900,
  "bankrupt", 500, 550, 600, 500, 700, "lose-a-turn", 800, 500, 650, 500, "bankrupt",
];

const BONUS_PRIZE = 25_000;

export function configure(
  { minimumPrize, bonusRound, bonusPrize = BONUS_PRIZE, ...chosen }: Partial<WheelOptions>,
  answers: readonly string[] | null,
): WheelOptions | Refusal {
  const wheel =
    chosen.wheel?.map((wedge) => (wedge === 0 ? "bankrupt" : wedge)) ?? TELEVISION_WHEEL;
  if (!wheel.some((wedge) => typeof wedge === "number")) {
    return refuseField("/body/wheel", message("wheel.nothing-pays"));
  }
  // The last of the maker's puzzles is kept for the bonus round.
  const rounds = answers ? answers.length - (bonusRound ? 1 : 0) : (chosen.rounds ?? 1);
  if (rounds === 0) return refuseField("/body/bonusRound", message("wheel.bonus-needs-puzzle"));
  const prizes = {
    ...(minimumPrize ? { minimumPrize } : null),
    ...(bonusRound && { bonusRound, bonusPrize }),
  };
  const clock = chosen.turnSeconds === undefined ? null : ({ onTimeout: "quit" } as const);
  return { language: ENGLISH, opponents: [], ...clock, ...chosen, rounds, wheel, ...prizes };
}

export const words: WordRules<WheelOfFortune> = {
  stock: "phrases",
  categoryStock: "phrases",
  optionNames: { playing: ["language", "wheel"], drawing: ["category", "vocabulary"] },
  puzzleCount: ({ rounds, bonusRound }) => rounds + (bonusRound ? 1 : 0),
  objection(answer) {
    if (!isLatin(answer)) return message("unplayable.not-latin");
    return fitsBoard(answer)
      ? null
      : message("unplayable.too-big-for-board", { widths: ROW_WIDTHS });
  },
  scripts: () => [LATIN],
  answers: (_scene, events) =>
    events.flatMap((event) => (event.type === "round-ended" ? [event.answer] : [])),
  misses: ({ view, ruledOut }) => view.missedLetters.length + ruledOut.length,
};
