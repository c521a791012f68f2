import type { Schemas } from "../api/types";
import { say } from "../wording";

export function Clue({
  puzzle: { category, clue },
}: {
  puzzle: Pick<Schemas["Puzzle"], "category" | "clue">;
}) {
  if (!category && !clue) return null;
  return (
    <p class="clue">
      {category && <bdi class="category">{category}</bdi>} {clue && <bdi>{clue}</bdi>}
    </p>
  );
}

/** A pattern as a screen reader should say it. */
export function spellOut(pattern: string): string {
  const spell = (word: string) =>
    [...word].map((cell) => (cell === "_" ? say("table.blank") : cell));
  return pattern
    .split(" ")
    .map((word) => spell(word).join(" "))
    .join(say("table.between-words"));
}
