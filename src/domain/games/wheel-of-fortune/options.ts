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

export function configure(
  chosen: Partial<WheelOptions>,
  answer: string | null,
): WheelOptions | Refusal {
  const wheel =
    chosen.wheel?.map((wedge) => (wedge === 0 ? "bankrupt" : wedge)) ?? TELEVISION_WHEEL;
  if (!wheel.some((wedge) => typeof wedge === "number")) {
    return refuseField("/body/wheel", message("wheel.nothing-pays"));
  }
  if (answer !== null && (chosen.rounds ?? 1) > 1) {
    return refuseField("/body/rounds", message("wheel.rounds-with-answer"));
  }
  const clock = chosen.turnSeconds === undefined ? null : ({ onTimeout: "quit" } as const);
  return { language: ENGLISH, opponents: [], rounds: 1, ...clock, ...chosen, wheel };
}

export const words: WordRules<WheelOfFortune> = {
  stock: "phrases",
  categoryStock: "phrases",
  optionNames: { playing: ["language", "wheel"], drawing: ["category", "vocabulary"] },
  puzzleCount: ({ rounds }) => rounds,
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
