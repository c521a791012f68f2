import "./lingo.css";
import type { Schemas } from "../../api/types";
import { spellOut } from "../../game-screen/clue";
import { listOf, say } from "../../wording";

/** A guess with its marks or, without marks, the letters known so far. */
export function Row({ word, marks }: { word: string; marks?: Schemas["Marks"] }) {
  const letters = [...word];
  const label = marks
    ? listOf(
        letters.map((letter, at) => say("lingo.mark", { letter, mark: marks[at] ?? "absent" })),
      )
    : spellOut(word);
  return (
    <div class="guess" role="img" aria-label={label} dir="auto">
      {letters.map((letter, at) => (
        <span class={`cell ${marks?.[at] ?? ""}`} style={{ "--at": at }}>
          {letter.replace("_", "")}
        </span>
      ))}
    </div>
  );
}
